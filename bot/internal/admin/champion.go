package admin

import (
	"context"
	"errors"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// maxCrowning bounds the roles that are being moved at once.
const maxCrowning = 2

// CrownChampion owes the server's champion role, if it has one, to a new winner. With
// no winner, or one who was forgotten, the role is only taken from its holder.
func CrownChampion(tx *store.Tx, server store.ServerID, winner store.UserID, now time.Time) error {
	champion, err := tx.Champion(server)
	if err != nil || champion.Role == "" {
		return err
	}
	champion.Winner, champion.Due = winner, now
	if winner == store.Forgotten {
		champion.Winner = ""
	}
	return tx.SaveChampion(champion)
}

// SetChampion chooses the role in a moderator's name, and has the reigning champion
// change to it. If anything is in the way, it returns that and changes nothing.
func (s Service) SetChampion(ctx context.Context, server store.ServerID, role store.RoleID, moderator store.UserID) ([]Obstacle, error) {
	obstacles, err := s.obstacles(ctx, store.Champion{Server: server, Role: role, SetBy: moderator})
	if err != nil || len(obstacles) > 0 {
		return obstacles, err
	}
	return nil, s.changeChampion(ctx, server, func(champion *store.Champion) {
		champion.Role, champion.SetBy, champion.Refused = role, moderator, false
		if champion.Winner != "" || champion.Holder != "" {
			champion.Due = s.Clock.Now()
		}
	})
}

// ResetChampion ends the awards, and has the role taken from its holder.
func (s Service) ResetChampion(ctx context.Context, server store.ServerID) error {
	return s.changeChampion(ctx, server, func(champion *store.Champion) {
		*champion = store.Champion{Server: server, Holder: champion.Holder, HeldRole: champion.HeldRole, Due: s.Clock.Now()}
	})
}

// ChampionReport says whether a server's champion role can be moved.
type ChampionReport struct {
	store.Champion
	Obstacles []Obstacle
}

// CheckChampion finds what is in the way. If nothing is, a move that is owed is tried at once.
func (s Service) CheckChampion(ctx context.Context, server store.ServerID) (report ChampionReport, err error) {
	if report.Champion, err = s.champion(ctx, server); err != nil || report.Role == "" {
		return report, err
	}
	if report.Obstacles, err = s.obstacles(ctx, report.Champion); err != nil {
		s.Logger.WarnContext(ctx, "checking a champion's role failed", "server", server, "error", err)
		report.Obstacles = []Obstacle{NoAnswer}
	}
	if len(report.Obstacles) > 0 || report.Due.IsZero() {
		return report, nil
	}
	if report.Refused {
		report.Obstacles = []Obstacle{DiscordRefused}
	}
	return report, s.changeChampion(ctx, server, func(champion *store.Champion) {
		if !champion.Due.IsZero() {
			champion.Due = s.Clock.Now()
		}
	})
}

func (s Service) champion(ctx context.Context, server store.ServerID) (champion store.Champion, err error) {
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		stored, err := tx.Champion(server)
		if err == nil {
			champion = *stored
		}
		return err
	})
	return champion, err
}

func (s Service) changeChampion(ctx context.Context, server store.ServerID, edit func(*store.Champion)) error {
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		champion, err := tx.Champion(server)
		if err != nil {
			return err
		}
		edit(champion)
		return tx.SaveChampion(champion)
	})
}

var errObstacles = errors.New("the role may not be moved")

// sameAward reports whether two states of a record owe the same role to the same person, in the same name.
func sameAward(a, b store.Champion) bool {
	return a.Role == b.Role && a.Winner == b.Winner && a.SetBy == b.SetBy
}

// moveRole leaves the task due if it fails in a way that may pass, or if the award changed meanwhile.
func (s Service) moveRole(ctx context.Context, task store.Task) error {
	owed, err := s.champion(ctx, task.Server)
	if err != nil || owed.Due.IsZero() || owed.Due.After(s.Clock.Now()) {
		return err
	}
	err = s.award(ctx, owed)
	refused := errors.Is(err, discord.ErrForbidden) || errors.Is(err, discord.ErrChannelGone)
	if err != nil && !refused && !errors.Is(err, errObstacles) {
		return err
	} else if refused {
		s.Logger.WarnContext(ctx, "moving a champion's role was refused", "server", task.Server, "error", err)
	}
	return s.changeChampion(ctx, task.Server, func(champion *store.Champion) {
		if !sameAward(*champion, owed) {
			return
		}
		champion.Due, champion.Refused = time.Time{}, refused
		if err != nil {
			champion.Due = s.Clock.Now().Add(refusedRetry)
		}
	})
}

// award takes the old role back before it gives the new one, so that the record never has
// to remember two holders. Each step may be repeated.
func (s Service) award(ctx context.Context, owed store.Champion) error {
	if owed.Role != "" {
		if obstacles, err := s.obstacles(ctx, owed); err != nil {
			return err
		} else if len(obstacles) > 0 {
			return errObstacles
		}
	}
	if err := s.takeBack(ctx, owed); err != nil {
		return err
	}
	var stillOwed bool
	err := s.changeChampion(ctx, owed.Server, func(champion *store.Champion) {
		stillOwed = sameAward(*champion, owed)
		if stillOwed {
			champion.Holder, champion.HeldRole = owed.Winner, owed.Role
		}
	})
	if err != nil || !stillOwed || owed.Winner == "" {
		return err
	}
	err = s.Discord.GiveRole(ctx, string(owed.Server), string(owed.Winner), string(owed.Role))
	if errors.Is(err, discord.ErrMemberGone) {
		return nil
	}
	return err
}

func (s Service) takeBack(ctx context.Context, owed store.Champion) error {
	if owed.Holder == "" || owed.Holder == owed.Winner && owed.HeldRole == owed.Role {
		return nil
	}
	err := s.Discord.TakeRole(ctx, string(owed.Server), string(owed.Holder), string(owed.HeldRole))
	switch {
	case errors.Is(err, discord.ErrMemberGone), errors.Is(err, discord.ErrRoleGone):
		return nil
	case errors.Is(err, discord.ErrForbidden) && owed.HeldRole != owed.Role:
		// A former role that is now out of reach must not hold up every later award.
		s.Logger.WarnContext(ctx, "a former champion's role stays with its holder", "server", owed.Server, "error", err)
		return nil
	}
	return err
}

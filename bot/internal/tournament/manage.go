package tournament

import (
	"context"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/store"
)

// Organiser is someone who may manage tournaments. The caller checks that they may.
type Organiser struct {
	User store.UserID
	// Moderator says that they have Manage Server, and so may decide their own games.
	Moderator bool
}

// Start begins a tournament now.
func (s *Service) Start(ctx context.Context, ref Ref) (*store.Tournament, error) {
	return s.manage(ctx, ref, func(c *change) error {
		switch {
		case c.Running():
			return ErrBegun
		case LacksPlayers(c.Tournament):
			return ErrTooFew
		}
		c.begin(c.now)
		return nil
	})
}

// End stops a tournament with its table as it stands.
func (s *Service) End(ctx context.Context, ref Ref) (*store.Tournament, error) {
	return s.manage(ctx, ref, func(c *change) error {
		if !c.Running() {
			return ErrNotBegun
		}
		return c.end(store.EndedEarly)
	})
}

// Cancel stops a tournament with no winner, and its weekly repeat with it.
func (s *Service) Cancel(ctx context.Context, ref Ref) (*store.Tournament, error) {
	return s.manage(ctx, ref, func(c *change) error {
		c.WeeklySince = time.Time{}
		return c.end(store.Cancelled)
	})
}

// Extension is how far one tap moves a tournament's deadline. It is 0 if none is running.
func Extension(t *store.Tournament) time.Duration {
	switch {
	case t.Over(), t.Running() && t.Deadline.IsZero(), !t.Running() && t.Starts.IsZero():
		return 0
	case Format(t) == scoring.League, t.Setup().Daily:
		return day
	default:
		return 10 * time.Minute
	}
}

// Extend puts off the start, the end of an arena or of a league's round, or a Swiss's next round.
func (s *Service) Extend(ctx context.Context, ref Ref) (*store.Tournament, error) {
	return s.manage(ctx, ref, func(c *change) error {
		switch by := Extension(c.Tournament); {
		case by == 0:
			return ErrNoDeadline
		case c.Running():
			c.moveDeadline(latest(c.Deadline, c.now).Add(by))
		default:
			c.Starts = c.Starts.Add(by)
		}
		c.rule(store.PutOffDeadline)
		return nil
	})
}

// moveDeadline also repaints the messages that show it.
func (c *change) moveDeadline(deadline time.Time) {
	c.Deadline = deadline
	c.changed()
	c.repaintNotice()
	for index, p := range c.Pairings {
		if p.Challenge != nil && Awaited(c.Tournament, p) {
			c.repaint(message(index))
		}
	}
}

// Remove takes the entrant with an index out for good.
func (s *Service) Remove(ctx context.Context, ref Ref, by Organiser, player int) (*store.Tournament, error) {
	return s.manage(ctx, ref, func(c *change) error {
		if player >= len(c.Entrants) || c.Entrants[player].Status == store.Removed {
			return ErrNotIn
		}
		// Removing one's opponent would set one's own result.
		if current, playing := CurrentPairing(c.Tournament, player); playing && !c.mayDecide(by, c.Pairings[current]) {
			return ErrOwnResult
		}
		c.takeOut(player, store.Removed)
		c.rule(store.RemovedPlayer)
		return nil
	})
}

// Settable reports whether an organiser can set a pairing's result.
func Settable(t *store.Tournament, p store.Pairing) bool {
	return p.Players[1] != scoring.Nobody && p.Round <= t.Round && (!t.Over() || HasTable(t))
}

// SetResult sets or corrects a pairing's points, even after the end. It stops a game that
// is under way, unrated, and leaves the ratings of a finished one as they are.
func (s *Service) SetResult(ctx context.Context, ref Ref, by Organiser, index int, outcome scoring.Result) (*store.Tournament, error) {
	return s.update(ctx, ref, func(c *change) error {
		if index >= len(c.Pairings) || !Settable(c.Tournament, c.Pairings[index]) {
			return ErrNoPairing
		}
		p := &c.Pairings[index]
		if !c.mayDecide(by, *p) {
			return ErrOwnResult
		}
		if underWay(*p) {
			c.endGames = append(c.endGames, func() error { return s.Games.Stop(c.tx, p.Game) })
		}
		p.Ruled = true
		c.rule(store.SetResult)
		return c.correct(index, outcome)
	})
}

func (c *change) mayDecide(by Organiser, p store.Pairing) bool {
	own, plays := c.Entrant(by.User)
	return by.Moderator || !plays || !slices.Contains(p.Players[:], own)
}

// rule has the post say that an organiser stepped in.
func (c *change) rule(ruling store.Ruling) {
	c.Ruled = c.now
	if !slices.Contains(c.Rulings, ruling) {
		c.Rulings = append(c.Rulings, ruling)
	}
	c.changed()
}

func (s *Service) manage(ctx context.Context, ref Ref, edit func(*change) error) (*store.Tournament, error) {
	return s.update(ctx, ref, func(c *change) error {
		if c.Over() {
			return ErrOver
		}
		return edit(c)
	})
}

package tournament

import (
	"context"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/store"
)

// Join enters who, or brings them back after a pause.
func (s *Service) Join(ctx context.Context, who games.Person, id store.TournamentID) (t *store.Tournament, err error) {
	err = s.Store.Update(ctx, func(tx *store.Tx) error {
		// The player comes before the tournament in the order of locks.
		player, err := tx.Player(who.Server, who.User)
		if err != nil {
			return err
		}
		player.Name = who.Name
		if err := tx.SavePlayer(player); err != nil {
			return err
		}
		if t, err = (Ref{who.Server, id}).find(tx); err != nil {
			return err
		}
		return s.apply(tx, t, s.Clock.Now(), func(c *change) error {
			return c.join(store.Entrant{User: who.User, PictureName: who.PictureName, Rating: player.Rating.Value})
		})
	})
	return t, err
}

func (c *change) join(entrant store.Entrant) error {
	index, known := c.Entrant(entrant.User)
	returning := known && !c.Entrants[index].Struck
	switch {
	case c.Over():
		return ErrOver
	case known && c.Entrants[index].Status == store.Removed:
		return ErrRemoved
	case known && c.Entrants[index].Status == store.Entered:
		return nil
	case !TakesNewcomers(c.Tournament) && (!returning || c.format() == scoring.League):
		return ErrTooLate
	case returning:
		c.Entrants[index].Status = store.Entered
	case c.format() == scoring.League && c.fieldSize() >= MaxLeaguePlayers:
		return ErrLeagueFull
	case c.fieldSize() >= MaxPlayers:
		return ErrFull
	case known:
		c.Entrants[index] = entrant
	default:
		index, c.Entrants = len(c.Entrants), append(c.Entrants, entrant)
	}
	c.Entrants[index].FreeAt = c.now
	if c.passed(c.Deadline) {
		// Others may be about to come back too, to a round that was waiting for players.
		c.putOffNextRound(swissBreather)
	}
	c.changed()
	return nil
}

// TakesNewcomers reports whether someone who isn't in the table may join.
func TakesNewcomers(t *store.Tournament) bool {
	switch {
	case t.Over():
		return false
	case !t.Running(), Format(t) == scoring.Arena:
		return true
	case Format(t) == scoring.League:
		return false
	}
	played := t.Round
	if Unfinished(t) > 0 {
		played--
	}
	return 2*played < t.LastRound
}

// Leave takes a person out. Unless they are sure, it fails with ErrLeavingCosts if they
// would forfeit a game, or couldn't come back.
func (s *Service) Leave(ctx context.Context, ref Ref, user store.UserID, sure bool) (*store.Tournament, error) {
	return s.update(ctx, ref, func(c *change) error {
		index, err := c.player(user)
		if err != nil {
			return err
		}
		if _, playing := CurrentPairing(c.Tournament, index); !sure && (playing || c.Running() && c.format() == scoring.League) {
			return ErrLeavingCosts
		}
		c.takeOut(index, store.Left)
		return nil
	})
}

// Withdraw takes a person who is being forgotten out of every tournament that isn't over. It
// erases them there and then, so that the post which it repaints can't name them.
func (s *Service) Withdraw(ctx context.Context, user store.UserID) error {
	return s.updateEach(ctx, openTo(user), func(c *change) error {
		if index, err := c.player(user); err == nil {
			c.takeOut(index, store.Left)
		}
		c.Anonymise(user)
		c.repaint(post)
		return nil
	})
}

// Repaint brings the posts that show a person up to date, after a moderator hid or unhid them.
func (s *Service) Repaint(ctx context.Context, user store.UserID) error {
	return s.updateEach(ctx, openTo(user), func(c *change) error {
		c.repaint(post)
		return nil
	})
}

func openTo(user store.UserID) func(*store.Tx) ([]store.TournamentID, error) {
	return func(tx *store.Tx) ([]store.TournamentID, error) { return tx.OpenTournamentsOf(user) }
}

// player returns the index of someone who is still in a tournament that isn't over.
func (c *change) player(user store.UserID) (int, error) {
	index, known := c.Entrant(user)
	switch {
	case c.Over():
		return 0, ErrOver
	case !known || Gone(c.Entrants[index]):
		return 0, ErrNotIn
	default:
		return index, nil
	}
}

// Gone reports whether an entrant has left, or was removed.
func Gone(entrant store.Entrant) bool {
	return entrant.Status == store.Left || entrant.Status == store.Removed
}

// takeOut forfeits the player's games under way. Someone who leaves resigns, as they would
// on the board. Someone who is removed loses only the points.
func (c *change) takeOut(player int, status store.EntrantStatus) {
	entrant := &c.Entrants[player]
	if !Gone(*entrant) {
		entrant.Struck = c.playedTooLittle(player)
	}
	entrant.Status = status
	user := entrant.User
	for index, p := range c.Pairings {
		if seat := slices.Index(p.Players[:], player); seat >= 0 && underWay(p) {
			c.settle(index, lossFor(seat), unplayed)
			c.endGames = append(c.endGames, func() error {
				if status == store.Removed {
					return c.service.Games.Stop(c.tx, p.Game)
				}
				return c.service.Games.Forfeit(c.tx, p.Game, user)
			})
		}
	}
	c.changed()
}

// playedTooLittle reports whether a player who goes now is to be struck from the table.
func (c *change) playedTooLittle(player int) bool {
	var pairings, decided int
	for _, p := range c.Pairings {
		if !slices.Contains(p.Players[:], player) {
			continue
		}
		pairings++
		if Result(p) != scoring.Pending {
			decided++
		}
	}
	return pairings == 0 || c.format() == scoring.League && 2*decided < pairings
}

// fieldSize counts the players in the table.
func (c *change) fieldSize() int {
	return len(entrants(c.Tournament, func(e store.Entrant) bool { return !e.Struck }))
}

// ready lists the players who are to be paired.
func (c *change) ready() []int { return entrants(c.Tournament, isReady) }

// LacksPlayers reports whether fewer than two players are ready to be paired.
func LacksPlayers(t *store.Tournament) bool { return len(entrants(t, isReady)) < 2 }

func isReady(entrant store.Entrant) bool { return entrant.Status == store.Entered }

func entrants(t *store.Tournament, fits func(store.Entrant) bool) (indexes []int) {
	for index, entrant := range t.Entrants {
		if fits(entrant) {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

// pause stops pairing a player until they join again. A league pairs nobody unasked.
func (c *change) pause(player int) {
	if c.Entrants[player].Status == store.Entered && c.format() != scoring.League {
		c.Entrants[player].Status = store.Paused
	}
}

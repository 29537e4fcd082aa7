package games

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// CreateInTournament is [Service.Create] for a game that a tournament has paired. It starts
// at once, but its clocks wait for its first board. It never fails for want of a seat.
func (s *Service) CreateInTournament(tx *store.Tx, tournament *store.Tournament, players [2]store.Entrant) (*store.Game, error) {
	spec := Spec{
		Server: tournament.Server, Channel: tournament.Channel, Language: tournament.Language,
		Players: [2]store.UserID{players[0].User, players[1].User}, Accepted: true, Unrated: tournament.Unrated, Setup: tournament.Setup(),
	}
	return s.create(tx, spec, func(c *change) error {
		c.Tournament, c.TournamentName, c.WantsThread = tournament.ID, tournament.Name, tournament.Threads
		for _, entrant := range players {
			player, err := tx.Peek().Player(c.Server, entrant.User)
			if err != nil {
				return err
			}
			c.showName(Person{User: entrant.User, PictureName: entrant.PictureName}, player)
		}
		c.board(delivery.Unreachable{})
		return c.takeSeatsIfFree()
	})
}

// takeSeatsIfFree leaves the game to its buttons if a player has another in the channel.
func (c *change) takeSeatsIfFree() error {
	c.Seatless = false
	for _, user := range c.Players {
		_, err := c.tx.Peek().SeatedGame(c.Channel, user)
		if ignoring(err, store.ErrNotFound) != nil {
			return err
		}
		c.Seatless = c.Seatless || err == nil
	}
	return nil
}

// giveThread moves a game whose first paint has just begun into a new thread. Whatever
// fails, it returns the game as it is to be painted, which is then in its channel.
func (s *Service) giveThread(ctx context.Context, game *store.Game) *store.Game {
	thread, opened := s.OpenThread(ctx, game)
	if !opened {
		return game
	}
	moved, err := s.update(ctx, byID(game.ID), func(c *change) error {
		if c.Board.Seq != game.Board.Seq || c.Board.Message != "" {
			return ErrStale
		}
		c.ThreadOf, c.Channel, c.Seatless = c.Channel, thread, false
		c.board(delivery.Moved{})
		return nil
	})
	if err != nil {
		return game
	}
	return moved
}

// refusedByNewThread reports whether the thread that a tournament's game was given
// has refused its first board.
func (c *change) refusedByNewThread(event delivery.Event) bool {
	failed, is := event.(delivery.Failed)
	return is && failed.Cause == delivery.NoAccess && c.Tournament != 0 && c.ThreadOf != "" && c.Board.Message == ""
}

func (c *change) leaveThread() (delivery.Work, error) {
	c.Channel, c.ThreadOf = c.ThreadOf, ""
	return c.board(delivery.Changed{}), c.takeSeatsIfFree()
}

// Forfeit has user resign a game inside tx, if it is still live.
func (s *Service) Forfeit(tx *store.Tx, id store.GameID, user store.UserID) error {
	return s.endIfLive(tx, id, func(c *change) error {
		seat, _ := c.Seat(user)
		c.board(delivery.Outdated{})
		return c.apply(match.Action{Kind: match.Resign, Seat: seat})
	})
}

// Stop is [Service.End] inside tx, for a game that may be over already.
func (s *Service) Stop(tx *store.Tx, id store.GameID) error {
	return s.endIfLive(tx, id, (*change).annul)
}

func (s *Service) endIfLive(tx *store.Tx, id store.GameID, end func(*change) error) error {
	game, err := tx.Game(id)
	if err != nil || !game.Live() {
		return ignoring(err, store.ErrNotFound, store.ErrUnreadable)
	}
	c := s.open(tx, game, s.Clock.Now())
	c.makeUpForOutages()
	if err := end(c); err != nil {
		return err
	}
	return c.save()
}

// Forfeiter returns the seat that aborted a game, or didn't make its first move in time.
func Forfeiter(game *store.Game) (match.Seat, bool) {
	if game.Match.Outcome.Ending != match.Aborted {
		return 0, false
	}
	actions := game.Match.Actions()
	if last := actions[len(actions)-1]; last.Kind.ByPlayer() {
		return last.Seat, true
	}
	return game.Match.Mover, true
}

// PlayingLive reports whether a person is in a game, anywhere, whose clock wants them now.
func PlayingLive(tx *store.Tx, user store.UserID) (bool, error) {
	ids, err := tx.LiveGamesAnywhere(user)
	for _, id := range ids {
		game, unread := tx.Peek().Game(id)
		if unread != nil {
			err = errors.Join(err, ignoring(unread, store.ErrUnreadable))
			continue
		}
		m := game.Match
		if m.Playing() && (m.Pace().HasBanks() || m.Pace() == match.Live && m.Level == match.Human) {
			return true, nil
		}
	}
	return false, err
}

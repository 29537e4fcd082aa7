package games

import (
	"context"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// skippedNumbers is how far game numbers jump after a restore, so that those given
// out since the copy was made are unlikely to be given again.
const skippedNumbers = 1000

// Newest returns the latest live games that have a board in play, up to count.
func (s *Service) Newest(ctx context.Context, count int) (newest []*store.Game, err error) {
	ids, err := s.ids(ctx, (*store.Tx).AllLiveGames)
	for _, id := range slices.Backward(ids) {
		if game, err := s.view(ctx, byID(id)); err == nil && game.Match.Playing() && game.Board.Message != "" {
			newest = append(newest, game)
		}
		if len(newest) == count || ctx.Err() != nil {
			break
		}
	}
	return newest, err
}

// AfterRestore looks after a database that has gone back in time. Each game in
// play may have ended since, so it waits for both its players, on a fresh board.
func (s *Service) AfterRestore(ctx context.Context) error {
	err := s.updateEach(ctx, (*store.Tx).AllLiveGames, func(c *change) error {
		if !c.Match.Playing() {
			return errUnchanged
		}
		c.restore()
		return nil
	})
	if err != nil {
		return err
	}
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		if err := tx.SkipGameIDs(skippedNumbers); err != nil {
			return err
		}
		return tx.SetRestored(false)
	})
}

func (c *change) restore() {
	c.Awaited = [2]bool{true, c.Match.Level == match.Human}
	c.Match = c.Match.AfterOutage(c.now, true)
	// A fresh board comes after every board of the lost moves, so none of those is
	// taken for a sign of another restore.
	c.board(delivery.WantFresh{})
	c.board(delivery.Outdated{})
	if c.Announcement.Message != "" {
		c.announcement(delivery.Outdated{})
	}
}

// noteReturns stops waiting for the players who have acted in a restored game.
func (c *change) noteReturns(actions []match.Action) {
	for _, action := range actions {
		if action.Kind.ByPlayer() {
			c.Awaited[action.Seat] = false
		}
	}
}

// CheckButton fails with ErrNoGame if a button was made for an earlier game that
// had the same number, before a restore or in another database.
func (s *Service) CheckButton(ctx context.Context, tap Tap) error {
	if game, err := s.view(ctx, byID(tap.Game)); err == nil && tap.predates(game) {
		return ErrNoGame
	}
	return nil // The button's own use case explains any other trouble.
}

// tapped finds the game of a button on a board.
func tapped(who Person, tap Tap) finder {
	return func(tx *store.Tx) (*store.Game, error) {
		game, err := inChannel(who.Channel, tap.Game)(tx)
		if err == nil && tap.predates(game) {
			return nil, store.ErrNotFound
		}
		return game, err
	}
}

// predates compares Discord's clock with the host's, which may be fast. So it never
// holds for the game's own board, or for a later message.
func (t Tap) predates(game *store.Game) bool {
	board := game.Board.Message
	return !t.Written.IsZero() && t.Written.UnixMilli() < game.Match.Created.UnixMilli() && (board == "" || board.After(t.Message))
}

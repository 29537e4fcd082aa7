package games

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Newest returns the latest live games whose boards the bot can read, up to count. With
// an error, it still returns those that could be read.
func (s *Service) Newest(ctx context.Context, count int) (newest []*store.Game, err error) {
	ids, err := s.ids(ctx, (*store.Tx).AllLiveGames)
	for _, id := range slices.Backward(ids) {
		game, unread := s.view(ctx, byID(id))
		if unread == nil && game.Match.Playing() && game.Board.Message != "" && !game.Board.TokenOnly {
			newest = append(newest, game)
		}
		err = errors.Join(err, ignoring(unread, ErrNoGame))
		if len(newest) == count || ctx.Err() != nil {
			break
		}
	}
	return newest, err
}

// AfterRestore makes each game in play wait for both its players, on a fresh board,
// since it may have ended after the copy was made. It can be tried again: it skips
// the games that it has reached since began.
func (s *Service) AfterRestore(ctx context.Context, began time.Time) error {
	return s.updateEach(ctx, (*store.Tx).AllLiveGames, func(c *change) error {
		if !c.Match.Playing() || c.Restored() && c.Match.Changed().UnixMilli() >= began.UnixMilli() {
			return errUnchanged
		}
		c.restore()
		return nil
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

// PredatesGame reports whether a button was made for an earlier game that had the same
// number, before a restore or in another database. It is false if the game can't be read,
// which the button's own use case then explains.
func (s *Service) PredatesGame(ctx context.Context, tap Tap) bool {
	game, err := s.view(ctx, byID(tap.Game))
	return err == nil && tap.predates(game)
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

// predates reports whether the tapped message was written before the game was created. That
// compares Discord's clock with the host's, which may be fast, so the game's own board and
// later messages are always trusted.
func (t Tap) predates(game *store.Game) bool {
	board := game.Board.Message
	return !t.Written.IsZero() && t.Written.UnixMilli() < game.Match.Created.UnixMilli() && (board == "" || board.After(t.Message))
}

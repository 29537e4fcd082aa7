package games

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Withdraw takes a person out of play everywhere. They resign their games, so that
// no opponent is cheated of a win, and their challenges lapse.
func (s *Service) Withdraw(ctx context.Context, user store.UserID) error {
	ids, err := s.ids(ctx, liveAnywhere(user))
	for _, id := range ids {
		game, endErr := s.update(ctx, byID(id), func(c *change) error {
			if c.Match.Playing() {
				return c.act(Person{User: user}, match.Action{Kind: match.Resign})
			}
			c.board(delivery.Changed{})
			return c.apply(match.Action{Kind: match.Drop})
		})
		if endErr == nil {
			s.Sender.Deliver(ctx, s.Board(game), nil)
		}
		err = errors.Join(err, ignoring(endErr, match.ErrOver, store.ErrUnreadable))
	}
	return err
}

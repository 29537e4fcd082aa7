package games

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/store"
)

// CatchUp begins a paint of a token-only board, which the tap on it is to answer.
func (s *Service) CatchUp(ctx context.Context, who Person, tap Tap) (*store.Game, error) {
	return s.update(ctx, tapped(who, tap), func(c *change) error {
		c.board(delivery.Tapped{Message: tap.Message})
		c.board(delivery.Changed{})
		return nil
	})
}

// Abandon drops a new game whose first board nobody else could see.
func (s *Service) Abandon(ctx context.Context, id store.GameID) error {
	_, err := s.update(ctx, byID(id), (*change).closeWithChannel)
	return err
}

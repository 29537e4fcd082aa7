package games

import (
	"context"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Guard refuses to tell a person about positions that they chose, if that could help them cheat.
type Guard func(ctx context.Context, user store.UserID, positions ...engine.Position) error

// guard asks the [Guard] about a position, if it is of a match whose start was chosen.
func (s *Service) guard(ctx context.Context, who Person, setup match.Setup, position engine.Position) error {
	if _, chosen := setup.Start(); !chosen {
		return nil
	}
	return s.Guard(ctx, who.User, position)
}

func (s *Service) guardStart(ctx context.Context, who Person, setup match.Setup) error {
	start, _ := setup.Start()
	return s.guard(ctx, who, setup, start)
}

package games

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/store"
)

// playComputer searches outside any transaction, and stores the computer's turn
// only if the game hasn't moved meanwhile.
func (s *Service) playComputer(ctx context.Context, task store.Task) error {
	seen, err := s.view(ctx, byID(task.Game()))
	if err != nil || !seen.Match.ComputersTurn() {
		return err
	}
	actions, err := s.Computer.Turn(ctx, seen.Match, s.newRandom())
	if err != nil {
		return err
	}
	game, err := s.update(ctx, byID(seen.ID), func(c *change) error {
		if c.Match.Step != seen.Match.Step {
			return errUnchanged
		}
		c.board(delivery.Changed{})
		for _, action := range actions {
			if err := c.apply(action); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		s.Sender.Deliver(ctx, s.Board(game), nil)
	}
	return ignoring(err, errUnchanged)
}

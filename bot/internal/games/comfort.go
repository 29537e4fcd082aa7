package games

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/store"
)

// PreferencesChanged brings a person's live games, everywhere, in line with their preferences.
func (s *Service) PreferencesChanged(ctx context.Context, user store.UserID) error {
	return s.updateEach(ctx, liveAnywhere(user), func(c *change) error {
		if err := c.copyComfort(); err != nil {
			return err
		} else if c.Comfort == c.before.Comfort {
			return errUnchanged
		}
		c.board(delivery.Outdated{})
		return nil
	})
}

// copyComfort gives a game its players' preferences as they stand.
func (c *change) copyComfort() error {
	for seat, user := range c.Players {
		chosen, err := c.tx.Peek().Preferences(user)
		if err != nil {
			return err
		}
		c.Comfort[seat] = chosen.Comfort
	}
	return nil
}

package arena

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// ErrForgotten refuses a rematch with someone who was forgotten.
var ErrForgotten = errors.New("the opponent was forgotten")

// Withdraw takes a person out of play everywhere. They resign
// their games, so that no opponent is cheated of a win, and their challenges lapse.
func (a *Arena) Withdraw(ctx context.Context, user store.UserID) error {
	ids, err := a.ids(ctx, liveAnywhere(user))
	for _, id := range ids {
		game, endErr := a.update(ctx, byID(id), func(c *change) error {
			if c.Match.Playing() {
				return a.act(c, Person{User: user}, match.Action{Kind: match.Resign})
			}
			c.beginPaint()
			return c.apply(match.Action{Kind: match.Drop})
		})
		if endErr == nil {
			// The game may be gone before the due loop could paint it.
			a.paint(ctx, game)
		} else if !errors.Is(endErr, store.ErrUnreadable) {
			err = errors.Join(err, ignoring(endErr, match.ErrOver))
		}
	}
	return err
}

package arena

import (
	"context"

	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/store"
)

// think plays the computer's turn in the background, unless that is under way.
func (a *Arena) think(ctx context.Context, game *store.Game) {
	a.thinking.start(ctx, a.Logger, job{game.ID, game.Match.Step}, func() {
		if err := a.playComputer(ctx, game); err != nil {
			a.warn(ctx, "the computer's turn", game, err)
		}
	})
}

func (a *Arena) playComputer(ctx context.Context, seen *store.Game) error {
	actions, err := a.pool.Turn(ctx, seen.Match, a.newRandom())
	if err != nil {
		return err
	}
	game, err := a.update(ctx, byID(seen.ID), func(c *change) error {
		if c.Match.Step != seen.Match.Step {
			return errUnchanged
		}
		c.beginPaint()
		for _, action := range actions {
			if err := c.apply(action); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		a.paint(ctx, game)
	}
	return ignoring(err, errUnchanged)
}

// Background lends the computer's solver to work, whenever no turn needs it.
func (a *Arena) Background(ctx context.Context, work func(context.Context, *solver.Solver) error) error {
	return a.pool.Background(ctx, work)
}

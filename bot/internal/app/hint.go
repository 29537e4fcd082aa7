package app

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/store"
)

// hint advises on the game that was just looked up.
func (r request) hint(ctx context.Context, game *store.Game, err error) {
	var hint arena.Hint
	if err == nil {
		game, hint, err = r.arena.Hint(ctx, r.who, game)
	}
	if err == nil {
		r.privately(ctx, r.reader.Hint(game, hint))
	}
	r.show(ctx, game, err, nil)
}

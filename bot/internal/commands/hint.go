package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/games"
)

func (r request) hint(ctx context.Context) error {
	game, err := r.Games.Seated(ctx, r.who)
	if err != nil {
		return err
	}
	return r.tapHint(ctx, button.Hint(button.On(game)))
}

func (r request) tapHint(ctx context.Context, tapped button.Hint) error {
	var hint games.Hint
	game, err := r.Games.Game(ctx, r.who, tapped.Game)
	if err == nil {
		hint, err = r.Games.Hint(ctx, r.who, game)
	}
	switch {
	case err == nil:
		return r.privately(ctx, r.reader.Hint(game, hint))
	case r.MessagePrivate:
		return r.refuseInMenu(ctx, tapped.Game, err)
	default:
		return gameError{err, game}
	}
}

package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// showMenu shows a screen of the private menu, for a live game in which the asker plays.
func (r request) showMenu(ctx context.Context, id store.GameID, draw func(*store.Game, match.Seat) discord.Message) error {
	game, err := r.Games.Game(ctx, r.who, id)
	if err != nil {
		return r.refuseInMenu(ctx, id, err)
	}
	switch seat, playing := game.Seat(r.who.User); {
	case !game.Live():
		return r.refuseInMenu(ctx, id, match.ErrOver)
	case !playing:
		return gameError{games.ErrSpectator, game}
	default:
		return r.privately(ctx, draw(game, seat))
	}
}

func (r request) openMenu(ctx context.Context, tapped button.More) error {
	r.catchUp(ctx, button.OnGame(tapped))
	return r.showMenu(ctx, tapped.Game, r.reader.Menu)
}

func (r request) askResign(ctx context.Context, tapped button.AskResign) error {
	return r.showMenu(ctx, tapped.Game, r.reader.AskResign)
}

// refuseInMenu replaces a menu that has gone out of date: it says why the choice was
// refused, over the choices that hold now.
func (r request) refuseInMenu(ctx context.Context, id store.GameID, refusal error) error {
	game, _ := r.Games.Game(ctx, r.who, id)
	message := r.explain(ctx, refusal, game)
	if game != nil && game.Live() {
		if seat, playing := game.Seat(r.who.User); playing {
			message.Rows = r.reader.Menu(game, seat).Rows
		}
	}
	return r.privately(ctx, message)
}

func (r request) choose(ctx context.Context, tapped button.Choose) error {
	action, err := tapped.Action()
	if err != nil || !r.MessagePrivate {
		return button.ErrUnknown
	}
	game, err := r.Games.Choose(ctx, r.who, tapped.Game, action)
	if err != nil {
		return r.refuseInMenu(ctx, tapped.Game, err)
	}
	return r.answerAndShow(ctx, r.reader.Chosen(game, action.Kind), game)
}

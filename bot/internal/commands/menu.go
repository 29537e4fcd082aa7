package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// ownGame returns a live game in which the asker plays, and their seat.
func (r request) ownGame(ctx context.Context, id store.GameID) (*store.Game, match.Seat, error) {
	game, err := r.Games.Game(ctx, r.who, id)
	if err != nil {
		return nil, 0, err
	}
	switch seat, playing := game.Seat(r.who.User); {
	case !game.Live():
		return nil, 0, gameError{match.ErrOver, game}
	case !playing:
		return nil, 0, gameError{games.ErrSpectator, game}
	default:
		return game, seat, nil
	}
}

func (r request) openMenu(ctx context.Context, tapped button.More) error {
	game, seat, err := r.ownGame(ctx, tapped.Game)
	if err != nil {
		return err
	}
	return r.privately(ctx, r.reader.Menu(game, seat))
}

func (r request) askResign(ctx context.Context, tapped button.AskResign) error {
	game, _, err := r.ownGame(ctx, tapped.Game)
	if err != nil {
		return err
	}
	return r.privately(ctx, r.reader.AskResign(game))
}

func (r request) choose(ctx context.Context, tapped button.Choose) error {
	action, err := tapped.Action()
	if err != nil || !r.MessagePrivate {
		return button.ErrUnknown
	}
	game, err := r.Games.Choose(ctx, r.who, tapped.Game, action)
	if err != nil {
		return gameError{err, game}
	}
	return r.answerAndShow(ctx, r.reader.Chosen(game, action.Kind), game)
}

func (r request) hint(ctx context.Context) error {
	game, err := r.Games.Seated(ctx, r.who)
	if err != nil {
		return err
	}
	return r.advise(ctx, game)
}

func (r request) tapHint(ctx context.Context, tapped button.Hint) error {
	game, err := r.Games.Game(ctx, r.who, tapped.Game)
	if err != nil {
		return err
	}
	return r.advise(ctx, game)
}

func (r request) advise(ctx context.Context, seen *store.Game) error {
	game, hint, err := r.Games.Hint(ctx, r.who, seen)
	if err != nil {
		return gameError{err, game}
	}
	return r.answerAndShow(ctx, r.reader.Hint(game, hint), game)
}

package commands

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/games"
)

// board posts the asker's board again, or shows a spectator the channel's latest game.
func (r request) board(ctx context.Context) error {
	game, err := r.Games.Summon(ctx, r.who)
	if err == nil {
		return r.showFresh(ctx, game)
	} else if !errors.Is(err, games.ErrNoGame) {
		return gameError{err, game}
	}
	if threads := r.ownThreads(ctx); len(threads) > 0 {
		return r.reply(ctx, r.reader.ToThreads(threads))
	}
	switch game, err = r.Games.Latest(ctx, r.who); {
	case errors.Is(err, games.ErrNoGame):
		return r.nothingToWatch(ctx)
	case err != nil:
		return err
	default:
		return r.reply(ctx, r.reader.Watched(game))
	}
}

// nothingToWatch answers a spectator in a channel that has had no board of its own.
func (r request) nothingToWatch(ctx context.Context) error {
	server, err := r.Settings.Server(ctx, r.who.Server)
	if err != nil {
		return err
	} else if server.Settings.Threads && r.CanHaveThreads {
		return refusal("thread.watch")
	}
	return refusal("refusal.nothing_to_watch")
}

// showBoard posts a game's board again, or gives a spectator a private look at it.
func (r request) showBoard(ctx context.Context, tapped button.ShowBoard) error {
	switch game, err := r.Games.SummonGame(ctx, r.who, tapped.Game); {
	case errors.Is(err, games.ErrNoGame):
		return button.ErrUnknown
	case errors.Is(err, games.ErrSpectator):
		return r.reply(ctx, r.reader.Watched(game))
	case err != nil:
		return gameError{err, game}
	default:
		return r.showFresh(ctx, game)
	}
}

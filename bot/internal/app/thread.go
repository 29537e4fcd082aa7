package app

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// threadPermissions are what a game needs to be played in a thread of its own.
const threadPermissions = discord.ViewChannel | discord.CreatePublicThreads | discord.SendMessagesInThreads | discord.AttachFiles

// showNew is show for a game that may be new: it gets a thread if the server wants one.
func (r request) showNew(ctx context.Context, game *store.Game, err error) {
	if err == nil && r.wantsThread(ctx, game) {
		if moved, ok := r.moveToThread(ctx, game); ok {
			r.show(ctx, moved, nil, nil)
			return
		}
	}
	r.show(ctx, game, err, r.withFreshBoard)
}

func (r request) wantsThread(ctx context.Context, game *store.Game) bool {
	if game.Board.Message != "" || r.InThread || !r.AppPermissions.Has(threadPermissions) {
		return false
	}
	server, err := r.office.Server(ctx, game.Server)
	r.warn(ctx, "reading a server's settings", err)
	return err == nil && server.Settings.Threads
}

// moveToThread answers with one line and opens the thread under it. The game is
// stored in the channel until then, so that is where any failure leaves it.
func (r request) moveToThread(ctx context.Context, game *store.Game) (*store.Game, bool) {
	board := r.view(game.Language)
	starter, err := r.discord.Reply(ctx, r.Interaction, board.ThreadStarter(game))
	if err != nil {
		r.warn(ctx, "announcing a game's thread", err)
		return nil, false
	}
	thread, err := r.discord.StartThread(ctx, r.Channel(), starter, board.ThreadName(game))
	if err == nil {
		game, err = r.arena.Relocate(ctx, game, store.ChannelID(thread))
	}
	if err != nil {
		r.warn(ctx, "giving a game a thread", err)
		r.warn(ctx, "removing a thread's announcement", r.discord.Delete(ctx, r.Channel(), starter))
	}
	return game, err == nil
}

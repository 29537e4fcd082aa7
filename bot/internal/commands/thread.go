package commands

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// threadPermissions are what a game needs to be played in a thread of its own.
const threadPermissions = discordgo.PermissionViewChannel | discordgo.PermissionCreatePublicThreads | discordgo.PermissionSendMessagesInThreads | discordgo.PermissionAttachFiles

// showNew answers with a game that may be new, in a thread if the server wants one.
func (r request) showNew(ctx context.Context, game *store.Game) error {
	if r.wantsThread(ctx, game) {
		if moved, ok := r.moveToThread(ctx, game); ok {
			return r.show(ctx, moved, nil)
		}
	}
	return r.showFresh(ctx, game)
}

func (r request) wantsThread(ctx context.Context, game *store.Game) bool {
	if game.Board.Message != "" || r.InThread || !discord.Permits(r.AppPermissions, threadPermissions) {
		return false
	}
	server, err := r.Settings.Server(ctx, game.Server)
	r.warn(ctx, "reading a server's settings", err)
	return err == nil && server.Settings.Threads
}

// moveToThread answers with one line and opens the thread under it. The game is
// stored in the channel until then, so that is where any failure leaves it.
func (r request) moveToThread(ctx context.Context, game *store.Game) (*store.Game, bool) {
	board := r.View(game.Language)
	starter, err := r.Discord.Reply(ctx, r.Interaction, board.Announcement(game))
	if err != nil {
		r.warn(ctx, "announcing a game's thread", err)
		return nil, false
	}
	thread, err := r.Discord.StartThread(ctx, r.Channel(), starter, board.ThreadName(game))
	if err == nil {
		game, err = r.Games.Relocate(ctx, game, store.ChannelID(thread))
	}
	if err != nil {
		r.warn(ctx, "giving a game a thread", err)
		r.warn(ctx, "removing a thread's announcement", r.Discord.Delete(ctx, r.Channel(), starter))
	}
	return game, err == nil
}

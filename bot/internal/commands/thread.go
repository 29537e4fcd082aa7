package commands

import (
	"context"
	"errors"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/store"
)

// threadPermissions are what a game needs to be played in a thread of its own.
const threadPermissions = discordgo.PermissionViewChannel | discordgo.PermissionCreatePublicThreads | discordgo.PermissionReadMessageHistory |
	discordgo.PermissionSendMessagesInThreads | discordgo.PermissionAttachFiles

// showNew answers with a game that may be new, in a thread if the server wants one.
func (r request) showNew(ctx context.Context, game *store.Game) error {
	if r.wantsThread(ctx, game) {
		if moved, ok := r.moveToThread(ctx, game); ok {
			return r.show(ctx, moved, nil)
		}
	}
	return r.showFresh(ctx, game)
}

func (r request) canOpenThreads() bool {
	return r.CanHaveThreads && r.Servers.HasBot(r.who.Server) && discord.Permits(r.AppPermissions, threadPermissions)
}

func (r request) wantsThread(ctx context.Context, game *store.Game) bool {
	if game.Board.Message != "" || !r.canOpenThreads() {
		return false
	} else if game.Seatless {
		return true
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
	thread, err := r.openThread(ctx, game, starter, r.who.Name, r.opponentName(ctx, game))
	if err == nil {
		game, err = r.Games.Relocate(ctx, game, thread)
	}
	if err != nil {
		r.warn(ctx, "giving a game a thread", err)
		r.warn(ctx, "removing a thread's announcement", r.Discord.Delete(ctx, r.Channel(), starter))
	}
	return game, err == nil
}

// openThread opens a game's thread under a message, named after its players if AutoMod allows.
func (r request) openThread(ctx context.Context, game *store.Game, message, challenger, opponent string) (store.ChannelID, error) {
	board := r.View(game.Language)
	thread, err := r.Discord.StartThread(ctx, r.Channel(), message, board.ThreadName(game, challenger, opponent))
	if errors.Is(err, discord.ErrAutoMod) {
		thread, err = r.Discord.StartThread(ctx, r.Channel(), message, board.PlainThreadName(game))
	}
	return store.ChannelID(thread), err
}

// opponentName is that of the person whom the asker has just challenged, if any.
func (r request) opponentName(ctx context.Context, game *store.Game) string {
	if named, given := r.Options.User("opponent"); given {
		return named.Name
	}
	for _, listed := range r.ownLiveGames(ctx) {
		if listed.ID == game.ID {
			return listed.Opponent
		}
	}
	return ""
}

// ownThreads lists the threads of this channel in which the asker has a game or a challenge.
func (r request) ownThreads(ctx context.Context) (threads []store.ChannelID) {
	for _, game := range r.ownLiveGames(ctx) {
		if game.LobbyChannel() == r.who.Channel && game.Channel != r.who.Channel && !slices.Contains(threads, game.Channel) {
			threads = append(threads, game.Channel)
		}
	}
	return threads
}

func (r request) ownLiveGames(ctx context.Context) []games.Listed {
	live, err := r.Games.LiveGames(ctx, r.who)
	r.warn(ctx, "listing live games", err)
	return live
}

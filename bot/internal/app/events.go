package app

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/store"
)

// handlers says which packages hear of each of the gateway's events.
func (b *App) handlers() discord.Handlers {
	games, tournaments, servers := b.router.Games, b.router.Tournaments, &b.presence.Servers
	return discord.Handlers{
		Connected: func(s shard.Shard, identity discord.Identity) {
			b.installer.SetIdentity(identity)
			b.presence.Connected(s)
			b.schedule.Rewind()
			b.routines.uptimes.RunSoon()
			b.routines.install.RunSoon()
		},
		Disconnected: b.presence.Disconnected,
		Interaction:  b.router.Answer,
		Reaction:     b.router.React,
		MessageDeleted: func(ctx context.Context, channel, message string) {
			b.warn(ctx, "replacing a tournament's deleted post", tournaments.MessageDeleted(ctx, store.ChannelID(channel), store.MessageID(message)))
			b.warn(ctx, "replacing a deleted board", games.MessageDeleted(ctx, store.MessageID(message)))
		},
		ChannelDeleted: func(ctx context.Context, server, channel string) {
			b.warn(ctx, "taking a deleted channel off a server's list", b.router.Settings.ChannelDeleted(ctx, store.ServerID(server), store.ChannelID(channel)))
			// The tournaments end first, or they would count their games as draws.
			b.warn(ctx, "ending a deleted channel's tournaments", tournaments.ChannelDeleted(ctx, store.ChannelID(channel)))
			b.warn(ctx, "closing a deleted channel's games", games.ChannelDeleted(ctx, store.ChannelID(channel)))
		},
		ChannelChanged: func(ctx context.Context, channel string, locked bool) {
			b.warn(ctx, "repainting a changed channel's tournaments", tournaments.ChannelChanged(ctx, store.ChannelID(channel)))
			b.warn(ctx, "repainting a changed channel's boards", games.ChannelChanged(ctx, store.ChannelID(channel), locked))
		},
		ServerJoined: func(ctx context.Context, server discord.JoinedServer) {
			b.warn(ctx, "welcoming a server", b.installer.Welcome(ctx, server))
		},
		ServerLeft: func(ctx context.Context, server string) {
			b.installer.ServerLeft(store.ServerID(server))
			b.warn(ctx, "closing the games of a server that removed the bot", games.ServerLeft(ctx, store.ServerID(server)))
		},
		ServerAvailable: func(server string, available bool) {
			servers.SetAvailable(store.ServerID(server), available, b.clock.Now())
		},
		ServersListed: func(s shard.Shard, listed []string) {
			servers.List(s, listed)
			b.routines.memberships.RunSoon()
		},
		Membership: func(server string, member bool) (changed bool) {
			if changed = servers.SetMember(store.ServerID(server), member); changed {
				b.routines.memberships.RunSoon()
			}
			return changed
		},
	}
}

package discord

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
)

// Handlers receive the gateway's events. Any of them may be nil.
//
// A shard's Connected and Disconnected alternate. They and ServerAvailable are
// called in the shard's order, and must return quickly. The others run each in
// its own goroutine, where a panic is logged. Events missed while away may come
// just before Connected. A repeated interaction or reaction is dropped.
type Handlers struct {
	Connected func(shard.Shard, Identity)
	// Disconnected is also called when Listen ends.
	Disconnected func(s shard.Shard, silence time.Duration)

	Interaction func(ctx context.Context, interaction *Interaction)
	// Reaction gets additions and removals alike, but never the bot's own.
	Reaction       func(ctx context.Context, reaction *discordgo.MessageReaction)
	MessageDeleted func(ctx context.Context, channelID, messageID string)
	// ChannelDeleted gets threads too.
	ChannelDeleted func(ctx context.Context, guildID, channelID string)
	// ChannelChanged gets any change of a channel's or a thread's settings.
	ChannelChanged func(ctx context.Context, channelID string, locked bool)
	// ServerJoined says that a server added the bot during the session.
	ServerJoined func(ctx context.Context, server JoinedServer)
	// ServerLeft says that the bot was removed from a server, or that it is gone.
	ServerLeft func(ctx context.Context, guildID string)
	// ServerAvailable gets the start and the end of a server's own outage, and
	// every server that is up at the start of a session.
	ServerAvailable func(guildID string, available bool)
	// ServersListed gets all of a shard's servers at the start of a session, and
	// Membership each later joining or leaving. Both are called synchronously, in order.
	// Discord sends the same event for a server that is joined as for one that becomes
	// available, so Membership reports whether it was news.
	ServersListed func(s shard.Shard, guildIDs []string)
	Membership    func(guildID string, member bool) (changed bool)
}

// Identity is who the token belongs to.
type Identity struct {
	ApplicationID, UserID string
}

func (h Handlers) withDefaults() Handlers {
	if h.Connected == nil {
		h.Connected = func(shard.Shard, Identity) {}
	}
	if h.Disconnected == nil {
		h.Disconnected = func(shard.Shard, time.Duration) {}
	}
	if h.Interaction == nil {
		h.Interaction = func(context.Context, *Interaction) {}
	}
	if h.Reaction == nil {
		h.Reaction = func(context.Context, *discordgo.MessageReaction) {}
	}
	if h.MessageDeleted == nil {
		h.MessageDeleted = func(context.Context, string, string) {}
	}
	if h.ChannelDeleted == nil {
		h.ChannelDeleted = func(context.Context, string, string) {}
	}
	if h.ChannelChanged == nil {
		h.ChannelChanged = func(context.Context, string, bool) {}
	}
	if h.ServerJoined == nil {
		h.ServerJoined = func(context.Context, JoinedServer) {}
	}
	if h.ServerLeft == nil {
		h.ServerLeft = func(context.Context, string) {}
	}
	if h.ServerAvailable == nil {
		h.ServerAvailable = func(string, bool) {}
	}
	if h.ServersListed == nil {
		h.ServersListed = func(shard.Shard, []string) {}
	}
	if h.Membership == nil {
		h.Membership = func(string, bool) bool { return false }
	}
	return h
}

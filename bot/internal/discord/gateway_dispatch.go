package discord

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// shutdownGrace lets an answer that is under way reach its user.
	shutdownGrace = time.Second
	// maxHandlers bounds the handlers that run at once. Further events wait,
	// except interactions.
	maxHandlers = 1024
)

// dispatcher turns one shard's events into calls of the handlers.
type dispatcher struct {
	client   *Client
	handlers Handlers
	ctx      context.Context
	cancel   context.CancelFunc
	running  sync.WaitGroup
	feed     *feed

	mu      sync.Mutex
	stopped bool
	repeats repeats
}

func newDispatcher(ctx context.Context, client *Client, feed *feed, handlers Handlers) *dispatcher {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	return &dispatcher{client: client, handlers: handlers, ctx: ctx, cancel: cancel, feed: feed}
}

// dispatch gets every event once discordgo has decoded it. Any pointer in a
// malformed event may be nil.
func (d *dispatcher) dispatch(event *discordgo.Event) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.stopped {
		return
	}
	switch payload := event.Struct.(type) {
	case *discordgo.Ready:
		d.repeats.newSession()
		d.serversListed(payload.Guilds)
	case *discordgo.InteractionCreate:
		d.interaction(payload.Interaction, event.RawData)
	case *discordgo.MessageReactionAdd:
		d.reaction(event, payload.MessageReaction)
	case *discordgo.MessageReactionRemove:
		d.reaction(event, payload.MessageReaction)
	case *discordgo.MessageDelete:
		if payload.Message != nil {
			d.messagesDeleted(payload.ChannelID, payload.ID)
		}
	case *discordgo.MessageDeleteBulk:
		d.messagesDeleted(payload.ChannelID, payload.Messages...)
	case *discordgo.ChannelDelete:
		d.channelDeleted(payload.Channel)
	case *discordgo.ThreadDelete:
		d.channelDeleted(payload.Channel)
	case *discordgo.ChannelUpdate:
		d.channelChanged(payload.Channel)
	case *discordgo.ThreadUpdate:
		d.channelChanged(payload.Channel)
	case *discordgo.GuildCreate:
		d.serverChanged(payload.Guild, false, event.RawData)
	case *discordgo.GuildDelete:
		d.serverChanged(payload.Guild, true, event.RawData)
	}
	d.feed.sequence.Store(event.Sequence)
}

func (d *dispatcher) serversListed(guilds []*discordgo.Guild) {
	var ids []string
	for _, guild := range guilds {
		if guild.ID != "" {
			ids = append(ids, guild.ID)
		}
	}
	d.handlers.ServersListed(d.feed.shard, ids)
}

func (d *dispatcher) interaction(decoded *discordgo.Interaction, raw []byte) {
	interaction, err := newInteraction(orZero(decoded), raw)
	if err != nil {
		d.client.logger.Warn("dropped an interaction", "error", err)
		return
	}
	if !d.repeats.interaction(interaction.ID) {
		d.admit(interaction)
	}
}

func (d *dispatcher) reaction(event *discordgo.Event, reaction *discordgo.MessageReaction) {
	self := d.client.identity.Load()
	if reaction == nil || reaction.MessageID == "" || reaction.UserID == "" || self == nil || reaction.UserID == self.UserID {
		return
	}
	if !d.repeats.reaction(reaction, event.Type, event.Sequence) {
		d.start(func() { d.handlers.Reaction(d.ctx, reaction) })
	}
}

func (d *dispatcher) messagesDeleted(channelID string, messageIDs ...string) {
	for _, messageID := range messageIDs {
		if channelID != "" && messageID != "" {
			d.start(func() { d.handlers.MessageDeleted(d.ctx, channelID, messageID) })
		}
	}
}

func (d *dispatcher) channelDeleted(channel *discordgo.Channel) {
	if channel != nil && channel.ID != "" {
		d.start(func() { d.handlers.ChannelDeleted(d.ctx, channel.GuildID, channel.ID) })
	}
}

func (d *dispatcher) channelChanged(channel *discordgo.Channel) {
	if channel != nil && channel.ID != "" {
		d.start(func() { d.handlers.ChannelChanged(d.ctx, channel.ID, orZero(channel.ThreadMetadata).Locked) })
	}
}

// serverChanged handles a server's creation or deletion. Discord reports both the bot's
// removal and the server's outage as a deletion, and marks the outage as unavailable.
func (d *dispatcher) serverChanged(guild *discordgo.Guild, deleted bool, raw []byte) {
	switch {
	case guild == nil || guild.ID == "":
	case deleted && !guild.Unavailable:
		d.handlers.Membership(guild.ID, false)
		d.start(func() { d.handlers.ServerLeft(d.ctx, guild.ID) })
	default:
		joined := d.handlers.Membership(guild.ID, true)
		d.handlers.ServerAvailable(guild.ID, !guild.Unavailable)
		if joined && !guild.Unavailable {
			d.start(func() { d.serverJoined(raw) })
		}
	}
}

func (d *dispatcher) serverJoined(raw []byte) {
	server, err := newJoinedServer(raw, orZero(d.client.identity.Load()).UserID)
	if err != nil {
		d.client.logger.Warn("could not read a server that added the bot", "error", err)
		return
	}
	d.handlers.ServerJoined(d.ctx, server)
}

func (d *dispatcher) start(handle func()) {
	d.client.slots <- struct{}{}
	d.running.Go(func() {
		defer func() { <-d.client.slots }()
		defer func() {
			if cause := recover(); cause != nil {
				text := secrets{d.client.token}.redact(fmt.Sprint(cause))
				d.client.logger.Error("a handler panicked", "panic", text, "stack", string(debug.Stack()))
			}
		}()
		handle()
	})
}

// stop returns once the running handlers have.
func (d *dispatcher) stop() {
	defer d.cancel()
	defer time.AfterFunc(shutdownGrace, d.cancel).Stop()
	d.mu.Lock()
	d.stopped = true
	d.mu.Unlock()
	d.running.Wait()
}

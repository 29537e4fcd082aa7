package discord

import (
	"context"
	"encoding/json"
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

// usedEvents reach dispatch with all their data.
var usedEvents = []string{
	"READY", "MESSAGE_REACTION_ADD", "MESSAGE_REACTION_REMOVE",
	"MESSAGE_DELETE", "MESSAGE_DELETE_BULK", "CHANNEL_DELETE", "THREAD_DELETE",
}

// rawInteraction is a name that discordgo doesn't know, and so passes on without
// decoding the tapped message and all its buttons.
const rawInteraction = "RAW_INTERACTION"

// summarisedEvents reach dispatch with a summary for their data.
var summarisedEvents = []string{"GUILD_CREATE", "GUILD_DELETE", "CHANNEL_UPDATE", "THREAD_UPDATE"}

// summary is all that the bot reads of a server or a channel.
type summary struct {
	ID          string `json:"id"`
	Unavailable bool   `json:"unavailable"`
	Thread      struct {
		Locked bool `json:"locked"`
	} `json:"thread_metadata"`
}

func (d *dispatcher) dispatch(_ *discordgo.Session, event *discordgo.Event) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.stopped {
		return
	}
	switch payload := event.Struct.(type) {
	case *discordgo.Ready:
		d.repeats.newSession()
		d.serversListed(payload.Guilds)
	case nil:
		if event.Type == rawInteraction {
			d.interaction(event.RawData)
		}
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
	case *discordgo.GuildCreate, *discordgo.GuildDelete, *discordgo.ChannelUpdate, *discordgo.ThreadUpdate:
		d.summarised(event)
	}
	// An interaction that was taken early may have overtaken this event.
	d.feed.sequence.Store(max(event.Sequence, d.feed.sequence.Load()))
}

func (d *dispatcher) serversListed(guilds []*discordgo.Guild) {
	var ids []string
	for _, guild := range guilds {
		if guild != nil {
			ids = append(ids, guild.ID)
		}
	}
	d.handlers.ServersListed(d.feed.shard, ids)
}

func (d *dispatcher) interaction(data []byte) {
	interaction, err := decodeInteraction(data)
	if err != nil {
		d.client.logger.Warn("dropped an interaction", "error", err)
		return
	}
	if !d.repeats.interaction(interaction.ID) {
		d.admit(interaction)
	}
}

func (d *dispatcher) reaction(event *discordgo.Event, wire *discordgo.MessageReaction) {
	self := d.client.identity.Load()
	if wire == nil || wire.MessageID == "" || wire.UserID == "" || self == nil || wire.UserID == self.UserID {
		return
	}
	reaction := Reaction{ChannelID: wire.ChannelID, MessageID: wire.MessageID, UserID: wire.UserID, Emoji: wire.Emoji.APIName()}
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

func (d *dispatcher) summarised(event *discordgo.Event) {
	var about summary
	switch {
	case json.Unmarshal(event.RawData, &about) != nil || about.ID == "":
	case event.Type == "GUILD_DELETE" && !about.Unavailable:
		d.handlers.Membership(about.ID, false)
		d.start(func() { d.handlers.ServerLeft(d.ctx, about.ID) })
	case event.Type == "GUILD_DELETE", event.Type == "GUILD_CREATE":
		d.handlers.Membership(about.ID, true)
		d.handlers.ServerAvailable(about.ID, !about.Unavailable)
	default:
		d.start(func() { d.handlers.ChannelChanged(d.ctx, about.ID, about.Thread.Locked) })
	}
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

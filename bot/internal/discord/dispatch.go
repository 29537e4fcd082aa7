package discord

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// shutdownGrace lets an answer that is under way reach its user.
const shutdownGrace = time.Second

// dispatcher turns discordgo's events into calls of the handlers.
type dispatcher struct {
	client   *Client
	handlers Handlers
	ctx      context.Context
	cancel   context.CancelFunc
	running  sync.WaitGroup

	mu      sync.Mutex
	stopped bool
}

func newDispatcher(ctx context.Context, client *Client, handlers Handlers) *dispatcher {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	return &dispatcher{client: client, handlers: handlers, ctx: ctx, cancel: cancel}
}

// usedEvents are the only ones that reach dispatch with their data.
var usedEvents = []string{
	"READY", "INTERACTION_CREATE", "MESSAGE_REACTION_ADD", "MESSAGE_REACTION_REMOVE",
	"MESSAGE_DELETE", "MESSAGE_DELETE_BULK", "CHANNEL_DELETE", "THREAD_DELETE",
}

func (d *dispatcher) dispatch(_ *discordgo.Session, event *discordgo.Event) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.stopped {
		return
	}
	switch payload := event.Struct.(type) {
	case *discordgo.InteractionCreate:
		d.interaction(event.RawData)
	case *discordgo.MessageReactionAdd:
		d.reaction(payload.MessageReaction)
	case *discordgo.MessageReactionRemove:
		d.reaction(payload.MessageReaction)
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
	}
	d.client.activity.sequence.Store(event.Sequence)
}

func (d *dispatcher) interaction(data []byte) {
	interaction, err := decodeInteraction(data)
	if err != nil {
		d.client.logger.Warn("dropped an interaction", "error", err)
		return
	}
	d.start(func() { d.client.serve(d.ctx, interaction, d.handlers.Interaction) })
}

func (d *dispatcher) reaction(wire *discordgo.MessageReaction) {
	self := d.client.identity.Load()
	if wire == nil || wire.MessageID == "" || wire.UserID == "" || self == nil || wire.UserID == self.UserID {
		return
	}
	reaction := Reaction{ChannelID: wire.ChannelID, MessageID: wire.MessageID, UserID: wire.UserID, Emoji: wire.Emoji.APIName()}
	d.start(func() { d.handlers.Reaction(d.ctx, reaction) })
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
		d.start(func() { d.handlers.ChannelDeleted(d.ctx, channel.ID) })
	}
}

func (d *dispatcher) start(handle func()) {
	d.client.activity.running.Add(1)
	d.running.Go(func() {
		defer d.client.activity.running.Add(-1)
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
	d.mu.Lock()
	d.stopped = true
	d.mu.Unlock()

	defer d.cancel()
	defer time.AfterFunc(shutdownGrace, d.cancel).Stop()
	d.running.Wait()
}

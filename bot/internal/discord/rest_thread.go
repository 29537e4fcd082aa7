package discord

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"
)

const (
	// threadArchiveMinutes is three days, which outlasts a turn of a daily game.
	threadArchiveMinutes = 3 * 24 * 60
	briefThreadMinutes   = 60
)

// OpenThread opens a public thread under no message, which spares the channel a post. Discord
// lists a brief thread until it has been quiet for an hour, and any other for three days.
func (c *Client) OpenThread(ctx context.Context, channel Channel, name string, brief bool) (threadID string, err error) {
	open := channel.request("open a thread")
	open.timeout = c.Timing.OpenThread
	minutes := threadArchiveMinutes
	if brief {
		minutes = briefThreadMinutes
	}
	return c.createThread(ctx, open, func(session *discordgo.Session) (*discordgo.Channel, error) {
		return session.ThreadStart(channel.ID, name, discordgo.ChannelTypeGuildPublicThread, minutes)
	})
}

// StartThread opens a public thread under a message. It is archived after three quiet days.
func (c *Client) StartThread(ctx context.Context, channel Channel, messageID, name string) (threadID string, err error) {
	return c.createThread(ctx, channel.request("start a thread"), func(session *discordgo.Session) (*discordgo.Channel, error) {
		return session.MessageThreadStart(channel.ID, messageID, name, threadArchiveMinutes)
	})
}

// createThread makes a call that returns a new thread. Repeating it could make two.
func (c *Client) createThread(ctx context.Context, r request, call func(*discordgo.Session) (*discordgo.Channel, error)) (threadID string, err error) {
	r.repeatable = false
	thread, err := fetch(ctx, c, r, call)
	if threadID = orZero(thread).ID; err == nil && threadID == "" {
		err = fmt.Errorf("%s: %w", r.action, errNoID)
	}
	return threadID, err
}

package discord

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// OpenThread opens a public thread under no message, which spares the channel a post. Discord
// lists a brief thread until it has been quiet for an hour, and any other for three days.
func (c *Client) OpenThread(ctx context.Context, channel Channel, name string, brief bool) (threadID string, err error) {
	open := channel.request("open a thread")
	open.repeatable, open.timeout = false, c.Timing.OpenThread
	minutes := threadArchiveMinutes
	if brief {
		minutes = 60
	}
	thread, err := fetch(ctx, c, open, func(session *discordgo.Session) (*discordgo.Channel, error) {
		return session.ThreadStart(channel.ID, name, discordgo.ChannelTypeGuildPublicThread, minutes)
	})
	if threadID = orZero(thread).ID; err == nil && threadID == "" {
		err = fmt.Errorf("%s: %w", open.action, errNoID)
	}
	return threadID, err
}

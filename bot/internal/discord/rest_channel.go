package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// Channel is a channel, a thread or a DM. A request for it counts against its
// server's share of the global rate limit. A DM has a share of its own.
type Channel struct {
	// ServerID is empty in a DM.
	ServerID, ID string
}

// request gives each action its own bucket, since Discord limits each route separately in each channel.
func (ch Channel) request(action string) request {
	return request{action: action, bucket: action + ch.ID, queue: cmp.Or(ch.ServerID, ch.ID), repeatable: true}
}

// Post sends a public message to a channel. For a few minutes, a post with the
// same nonce (25 characters at most) returns the first message instead of
// making another. With an empty nonce, a failed post is not tried again.
func (c *Client) Post(ctx context.Context, channel Channel, nonce string, message Message) (messageID string, err error) {
	if message.Private {
		return "", errors.New("post a message: only a reply can be private")
	}
	payload := message.payload()
	payload.Nonce, payload.EnforceNonce = nonce, nonce != ""

	post := channel.request("post a message")
	post.repeatable = payload.EnforceNonce
	return c.fetchID(ctx, post, send(http.MethodPost, discordgo.EndpointChannelMessages(channel.ID), payload, message.Image))
}

// Edit replaces a public message of the bot's. It notifies nobody.
func (c *Client) Edit(ctx context.Context, channel Channel, messageID string, message Message) error {
	_, err := fetch(ctx, c, channel.request("edit a message"),
		send(http.MethodPatch, discordgo.EndpointChannelMessage(channel.ID, messageID), message.quietPayload(), message.Image))
	return err
}

// Delete removes a public message of the bot's.
func (c *Client) Delete(ctx context.Context, channel Channel, messageID string) error {
	return c.do(ctx, channel.request("delete a message"), func(session *discordgo.Session) error {
		return session.ChannelMessageDelete(channel.ID, messageID)
	})
}

// React adds the bot's reaction, a Unicode emoji, to a message. It is a courtesy,
// so it fails with [ErrRateLimited] if it would queue for over a second.
func (c *Client) React(ctx context.Context, channel Channel, messageID, emoji string) error {
	react := channel.request("add a reaction")
	react.optional = true
	return c.do(ctx, react, func(session *discordgo.Session) error {
		return session.MessageReactionAdd(channel.ID, messageID, emoji)
	})
}

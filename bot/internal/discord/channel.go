package discord

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"
)

// Channel is a channel, a thread or a DM. A request for it counts against its
// server's share of the global rate limit.
type Channel struct {
	// ServerID is empty in a DM.
	ServerID, ID string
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

	post := channelRequest("post a message", http.MethodPost, channel, "")
	post.body = bodyWithImage(payload, message.Image)
	post.repeatable = payload.EnforceNonce
	return c.fetchID(ctx, post)
}

// Edit replaces a public message of the bot's. It notifies nobody.
func (c *Client) Edit(ctx context.Context, channel Channel, messageID string, message Message) error {
	edit := channelRequest("edit a message", http.MethodPatch, channel, "/"+messageID)
	edit.body = bodyWithImage(message.payload(), message.Image)
	_, err := c.do(ctx, edit)
	return err
}

// Delete removes a public message of the bot's.
func (c *Client) Delete(ctx context.Context, channel Channel, messageID string) error {
	_, err := c.do(ctx, channelRequest("delete a message", http.MethodDelete, channel, "/"+messageID))
	return err
}

// React adds the bot's reaction, a Unicode emoji, to a message. It is a courtesy,
// and fails with [ErrRateLimited] rather than lengthen a queue.
func (c *Client) React(ctx context.Context, channel Channel, messageID, emoji string) error {
	if c.pacer.backlog() > time.Second {
		return ErrRateLimited
	}
	path := "/" + messageID + "/reactions/" + url.PathEscape(emoji) + "/@me"
	_, err := c.do(ctx, channelRequest("add a reaction", http.MethodPut, channel, path))
	return err
}

// StartThread opens a public thread under a message. It is archived after three
// quiet days, which outlasts a daily turn.
func (c *Client) StartThread(ctx context.Context, channel Channel, messageID, name string) (threadID string, err error) {
	type threadPayload struct {
		Name           string `json:"name"`
		ArchiveMinutes int    `json:"auto_archive_duration"`
	}
	start := channelRequest("start a thread", http.MethodPost, channel, "/"+messageID+"/threads")
	start.body, start.repeatable = jsonBody(threadPayload{name, 3 * 24 * 60}), false
	return c.fetchID(ctx, start)
}

// channelRequest addresses a path under a channel's messages. Discord limits
// each action in each channel apart.
func channelRequest(action, method string, channel Channel, path string) request {
	return request{
		action:     action,
		method:     method,
		path:       "/channels/" + channel.ID + "/messages" + path,
		bucket:     action + channel.ID,
		repeatable: true,
	}
}

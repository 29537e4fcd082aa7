package discord

import (
	"context"
	"encoding/base64"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

var errNeverConnected = errors.New("the application's id is unknown until the first connection")

// SetCommands replaces the commands of a server, or the global ones when
// guildID is empty. It needs [Handlers.Connected] to have been called.
func (c *Client) SetCommands(ctx context.Context, guildID string, commands []*discordgo.ApplicationCommand) error {
	path := "/commands"
	if guildID != "" {
		path = "/guilds/" + guildID + path
	}
	overwrite, err := c.applicationRequest("register commands", http.MethodPut, path)
	if err != nil {
		return err
	}
	// discordgo writes the permissions as a string, and Discord's spec asks for a number.
	type commandPayload struct {
		*discordgo.ApplicationCommand
		Permissions *int64 `json:"default_member_permissions,omitempty"`
	}
	payload := []commandPayload{}
	for _, command := range commands {
		payload = append(payload, commandPayload{command, command.DefaultMemberPermissions})
	}
	overwrite.body = jsonBody(payload)
	_, err = c.do(ctx, overwrite)
	return err
}

// Emojis lists the application's own emojis. It needs [Handlers.Connected] or
// [Client.Application] to have been called.
func (c *Client) Emojis(ctx context.Context) ([]Emoji, error) {
	type emojiList struct {
		Items []Emoji `json:"items"`
	}
	get, err := c.applicationRequest("list emojis", http.MethodGet, "/emojis")
	if err != nil {
		return nil, err
	}
	list, err := fetch[emojiList](ctx, c, get)
	return list.Items, err
}

// CreateEmoji uploads an emoji for the application. It needs
// [Handlers.Connected] to have been called.
func (c *Client) CreateEmoji(ctx context.Context, name string, png []byte) (Emoji, error) {
	type emojiPayload struct {
		Name  string `json:"name"`
		Image string `json:"image"`
	}
	create, err := c.applicationRequest("create an emoji", http.MethodPost, "/emojis")
	if err != nil {
		return Emoji{}, err
	}
	create.body = jsonBody(emojiPayload{name, "data:image/png;base64," + base64.StdEncoding.EncodeToString(png)})
	return fetch[Emoji](ctx, c, create)
}

func (c *Client) applicationRequest(action, method, path string) (request, error) {
	identity := c.identity.Load()
	if identity == nil {
		return request{}, errNeverConnected
	}
	return request{
		action:     action,
		method:     method,
		path:       "/applications/" + identity.ApplicationID + path,
		bucket:     method + path,
		repeatable: method != http.MethodPost,
	}, nil
}

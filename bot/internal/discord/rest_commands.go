package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// entryPointCommand launches an application's Activities. Turning them on creates it.
const entryPointCommand discordgo.ApplicationCommandType = 4

// codeEntryPointRemoved refuses a list of commands that leaves the entry point out.
const codeEntryPointRemoved = 50240

// listedCommand is a command as Discord lists it. Only an entry point has a handler.
type listedCommand struct {
	discordgo.ApplicationCommand
	Handler int `json:"handler"`
}

// commandPayload has the permissions as the number that Discord's spec asks for.
// discordgo writes a string.
type commandPayload struct {
	*discordgo.ApplicationCommand
	Permissions *int64 `json:"default_member_permissions,omitempty"`
	Handler     int    `json:"handler,omitempty"`
}

// Commands lists the global commands, with their translations, but no entry point.
func (c *Client) Commands(ctx context.Context) (commands []*discordgo.ApplicationCommand, err error) {
	listed, err := c.listCommands(ctx)
	for _, command := range listed {
		if command.Type != entryPointCommand {
			commands = append(commands, &command.ApplicationCommand)
		}
	}
	return commands, err
}

func (c *Client) listCommands(ctx context.Context) ([]listedCommand, error) {
	return withApplicationID(ctx, c, applicationRequest("list commands"), func(session *discordgo.Session, id string) (listed []listedCommand, err error) {
		response, err := session.Request(http.MethodGet, discordgo.EndpointApplicationGlobalCommands(id)+"?with_localizations=true", nil)
		if err == nil {
			err = json.Unmarshal(response, &listed)
		}
		return listed, err
	})
}

// SetCommands replaces the commands of a server, or the global ones when guildID
// is empty. It keeps an entry point.
func (c *Client) SetCommands(ctx context.Context, guildID string, commands []*discordgo.ApplicationCommand) error {
	payload := []commandPayload{}
	for _, command := range commands {
		payload = append(payload, commandPayload{ApplicationCommand: command, Permissions: command.DefaultMemberPermissions})
	}
	err := c.overwriteCommands(ctx, guildID, payload)
	if refusal, answered := errors.AsType[*APIError](err); !answered || refusal.Code != codeEntryPointRemoved {
		return err
	}
	listed, err := c.listCommands(ctx)
	if err != nil {
		return err
	}
	for _, command := range listed {
		if command.Type == entryPointCommand {
			payload = append(payload, commandPayload{&command.ApplicationCommand, command.DefaultMemberPermissions, command.Handler})
		}
	}
	return c.overwriteCommands(ctx, guildID, payload)
}

func (c *Client) overwriteCommands(ctx context.Context, guildID string, payload []commandPayload) error {
	overwrite := applicationRequest("register commands")
	overwrite.bucket, overwrite.queue = overwrite.bucket+guildID, guildID
	_, err := withApplicationID(ctx, c, overwrite, func(session *discordgo.Session, id string) ([]byte, error) {
		if guildID == "" {
			return session.Request(http.MethodPut, discordgo.EndpointApplicationGlobalCommands(id), payload)
		}
		return session.Request(http.MethodPut, discordgo.EndpointApplicationGuildCommands(id, guildID), payload)
	})
	return err
}

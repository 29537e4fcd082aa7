package discord

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"
)

var errNeverConnected = errors.New("the application's id is unknown until the first connection")

// Application holds the Developer Portal's settings that bear on a bot. discordgo's
// type lacks the endpoint, and reads the install types under a wrong name.
type Application struct {
	ID                   string `json:"id"`
	Name                 string `json:"name"`
	Public               bool   `json:"bot_public"`
	RequiresCodeGrant    bool   `json:"bot_require_code_grant"`
	InteractionsEndpoint string `json:"interactions_endpoint_url"`
	// CustomInstallURL is where Add App leads, if the host chose a link of their own.
	CustomInstallURL string `json:"custom_install_url"`
	// InstallTypes is empty for an application that never chose any.
	InstallTypes map[discordgo.ApplicationIntegrationType]discordgo.ApplicationIntegrationTypeConfig `json:"integration_types_config"`
}

// applicationRequest is for a repeatable call that concerns no server.
func applicationRequest(action string) request {
	return request{action: action, bucket: action, repeatable: true}
}

// withApplicationID is [fetch] for a call that needs the application's id, which is
// known once [Handlers.Connected] or [Client.Application] has been called.
func withApplicationID[T any](ctx context.Context, c *Client, r request, call func(*discordgo.Session, string) (T, error)) (result T, err error) {
	identity := c.identity.Load()
	if identity == nil {
		return result, fmt.Errorf("%s: %w", r.action, errNeverConnected)
	}
	return fetch(ctx, c, r, func(session *discordgo.Session) (T, error) { return call(session, identity.ApplicationID) })
}

// Application reads the token's application. The calls that need its id work
// afterwards, with no connection to the gateway.
func (c *Client) Application(ctx context.Context) (application Application, err error) {
	err = c.do(ctx, applicationRequest("read the application"), func(session *discordgo.Session) error {
		response, err := session.Request(http.MethodGet, discordgo.EndpointApplication("@me"), nil)
		if err != nil {
			return err
		}
		return json.Unmarshal(response, &application)
	})
	if err == nil {
		c.identity.CompareAndSwap(nil, &Identity{ApplicationID: application.ID})
	}
	return application, err
}

// SetInstallTypes replaces the ways to install the application, and what Add App asks for in each.
func (c *Client) SetInstallTypes(ctx context.Context, types map[discordgo.ApplicationIntegrationType]discordgo.ApplicationIntegrationTypeConfig) error {
	// discordgo writes the permissions as a string, and Discord's spec asks for a number.
	type paramsPayload struct {
		Scopes      []string `json:"scopes"`
		Permissions int64    `json:"permissions"`
	}
	type typePayload struct {
		Params *paramsPayload `json:"oauth2_install_params,omitempty"`
	}
	payload := struct {
		Types map[discordgo.ApplicationIntegrationType]typePayload `json:"integration_types_config"`
	}{map[discordgo.ApplicationIntegrationType]typePayload{}}
	for kind, config := range types {
		payload.Types[kind] = typePayload{(*paramsPayload)(config.OAuth2InstallParams)}
	}
	_, err := fetch(ctx, c, applicationRequest("edit the application"), send(http.MethodPatch, discordgo.EndpointApplication("@me"), payload, nil))
	return err
}

// Emojis lists the application's own emojis.
func (c *Client) Emojis(ctx context.Context) ([]*discordgo.Emoji, error) {
	return withApplicationID(ctx, c, applicationRequest("list emojis"), func(session *discordgo.Session, id string) ([]*discordgo.Emoji, error) {
		return session.ApplicationEmojis(id)
	})
}

// CreateEmoji uploads an emoji for the application.
func (c *Client) CreateEmoji(ctx context.Context, name string, png []byte) (*discordgo.Emoji, error) {
	create := applicationRequest("create an emoji")
	create.repeatable = false
	return withApplicationID(ctx, c, create, func(session *discordgo.Session, id string) (*discordgo.Emoji, error) {
		return session.ApplicationEmojiCreate(id, &discordgo.EmojiParams{Name: name, Image: "data:image/png;base64," + base64.StdEncoding.EncodeToString(png)})
	})
}

// findGateway is tried only once, since its callers have their own back-off.
func (c *Client) findGateway(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	find := applicationRequest("find the gateway")
	find.repeatable = false
	gateway, err := fetch(ctx, c, find, func(session *discordgo.Session) (*discordgo.GatewayBotResponse, error) {
		return session.GatewayBot()
	})
	if err != nil {
		return discordgo.GatewayBotResponse{}, err
	}
	gateway.URL = strings.TrimSuffix(gateway.URL, "/") // discordgo adds one, even after a path.
	return *gateway, nil
}

package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// Application holds the Developer Portal's settings that bear on a bot.
type Application struct {
	ID                   string `json:"id"`
	Name                 string `json:"name"`
	Public               bool   `json:"bot_public"`
	RequiresCodeGrant    bool   `json:"bot_require_code_grant"`
	InteractionsEndpoint string `json:"interactions_endpoint_url"`
	// InstallTypes is empty for an application that never chose any.
	InstallTypes map[discordgo.ApplicationIntegrationType]struct{} `json:"integration_types_config"`
}

// Application reads the token's application. The calls that need its id work
// afterwards, with no connection to the gateway.
func (c *Client) Application(ctx context.Context) (Application, error) {
	application, err := fetch[Application](ctx, c, request{
		action:     "read the application",
		method:     http.MethodGet,
		path:       "/applications/@me",
		bucket:     "application",
		repeatable: true,
	})
	if err == nil {
		c.identity.CompareAndSwap(nil, &Identity{ApplicationID: application.ID})
	}
	return application, err
}

// Commands lists the global commands, with their translations.
func (c *Client) Commands(ctx context.Context) ([]*discordgo.ApplicationCommand, error) {
	get, err := c.applicationRequest("list commands", http.MethodGet, "/commands?with_localizations=true")
	if err != nil {
		return nil, err
	}
	return fetch[[]*discordgo.ApplicationCommand](ctx, c, get)
}

package discord

import (
	"fmt"
	"net/url"

	"github.com/bwmarrin/discordgo"
)

// Permits reports whether granted covers all the wanted permissions.
func Permits(granted, wanted int64) bool {
	return granted&wanted == wanted || granted&discordgo.PermissionAdministrator != 0
}

// InviteURL is the link that adds the bot to a server with these permissions.
func InviteURL(applicationID string, permissions int64) string {
	return fmt.Sprintf("%s/oauth2/authorize?client_id=%s&permissions=%d&scope=bot+applications.commands",
		discordOrigin, url.QueryEscape(applicationID), permissions)
}

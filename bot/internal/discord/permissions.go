package discord

import (
	"fmt"
	"net/url"

	"github.com/bwmarrin/discordgo"
)

// What an install can add to a server.
const (
	ScopeBot      = "bot"
	ScopeCommands = "applications.commands"
)

// Permits reports whether granted covers all the wanted permissions.
func Permits(granted, wanted int64) bool {
	return granted&wanted == wanted || granted&discordgo.PermissionAdministrator != 0
}

// InviteURL is the link that adds the bot to a server with these permissions.
func InviteURL(applicationID string, permissions int64) string {
	return fmt.Sprintf("%s/oauth2/authorize?client_id=%s&permissions=%d&scope=%s+%s",
		discordOrigin, url.QueryEscape(applicationID), permissions, ScopeBot, ScopeCommands)
}

// UserInstallURL is the link that adds the application to someone's account.
func UserInstallURL(applicationID string) string {
	return fmt.Sprintf("%s/oauth2/authorize?client_id=%s&integration_type=%d&scope=%s",
		discordOrigin, url.QueryEscape(applicationID), discordgo.ApplicationIntegrationUserInstall, ScopeCommands)
}

package discord

import (
	"fmt"
	"net/url"

	"github.com/bwmarrin/discordgo"
)

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the bot needs or checks.
const (
	ViewChannel           Permissions = discordgo.PermissionViewChannel
	SendMessages          Permissions = discordgo.PermissionSendMessages
	SendMessagesInThreads Permissions = discordgo.PermissionSendMessagesInThreads
	AttachFiles           Permissions = discordgo.PermissionAttachFiles
	AddReactions          Permissions = discordgo.PermissionAddReactions
	ReadMessageHistory    Permissions = discordgo.PermissionReadMessageHistory
	CreatePublicThreads   Permissions = discordgo.PermissionCreatePublicThreads
	ManageServer          Permissions = discordgo.PermissionManageGuild

	administrator Permissions = discordgo.PermissionAdministrator
)

// Has reports whether all the wanted permissions are granted.
func (p Permissions) Has(wanted Permissions) bool {
	return p&wanted == wanted || p&administrator != 0
}

// InviteURL is the link that adds the bot to a server with these permissions.
func InviteURL(applicationID string, permissions Permissions) string {
	return fmt.Sprintf("%s/oauth2/authorize?client_id=%s&permissions=%d&scope=bot+applications.commands",
		discordOrigin, url.QueryEscape(applicationID), permissions)
}

package admin

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// Obstacle is a reason not to give a role to champions.
type Obstacle int

// The obstacles.
const (
	RoleGone Obstacle = iota
	// RoleNotGivable is @everyone, or a role that an integration owns.
	RoleNotGivable
	RoleModerates
	// RoleOrganises is the organisers' role, which is as good as Manage Events.
	RoleOrganises
	BotLacksPermission
	BotTooLow
	// ModeratorLacksPermission also stands for one who has left, or was forgotten.
	ModeratorLacksPermission
	ModeratorTooLow
	// DiscordRefused is a refusal that none of the others explains.
	DiscordRefused
	// NoAnswer says that the roles could not be read.
	NoAnswer
)

// permissionPinMessages is newer than discordgo's list.
const permissionPinMessages = 1 << 51

// moderating is the permissions that give power over others, or show what is kept for moderators.
const moderating = discordgo.PermissionAdministrator | discordgo.PermissionManageGuild | discordgo.PermissionManageRoles |
	discordgo.PermissionManageChannels | discordgo.PermissionManageWebhooks | discordgo.PermissionManageGuildExpressions |
	discordgo.PermissionManageEvents | discordgo.PermissionManageThreads | discordgo.PermissionManageMessages | permissionPinMessages |
	discordgo.PermissionManageNicknames | discordgo.PermissionKickMembers | discordgo.PermissionBanMembers | discordgo.PermissionModerateMembers |
	discordgo.PermissionVoiceMuteMembers | discordgo.PermissionVoiceDeafenMembers | discordgo.PermissionVoiceMoveMembers |
	discordgo.PermissionViewAuditLogs | discordgo.PermissionViewGuildInsights | discordgo.PermissionViewCreatorMonetizationAnalytics

// moderates allows a role to mention everyone where everyone may, as they do in a new server.
func moderates(role, everyone discord.Role) bool {
	return (role.Permissions|role.InChannels)&(moderating|discordgo.PermissionMentionEveryone&^everyone.Permissions) != 0
}

// obstacles asks Discord afresh. The bot gives the role in a moderator's name, so it must
// never give what that moderator could not give by hand.
func (s Service) obstacles(ctx context.Context, champion store.Champion) ([]Obstacle, error) {
	server, err := s.Settings.Server(ctx, champion.Server)
	if err != nil {
		return nil, err
	}
	roles, err := s.Discord.Roles(ctx, string(champion.Server))
	if err != nil {
		return nil, err
	}
	role, exists := roles.ByID[string(champion.Role)]
	switch everyone := roles.ByID[string(champion.Server)]; {
	case !exists:
		return []Obstacle{RoleGone}, nil
	case role.Managed || role == everyone:
		return []Obstacle{RoleNotGivable}, nil
	case moderates(role, everyone):
		return []Obstacle{RoleModerates}, nil
	case champion.Role == server.Settings.Organisers:
		return []Obstacle{RoleOrganises}, nil
	}
	bot, err := s.Discord.Self(ctx, roles)
	var moderator discord.Member
	if err == nil && champion.SetBy != "" {
		moderator, err = s.Discord.Member(ctx, roles, string(champion.SetBy))
	}
	if err != nil {
		return nil, err
	}
	var found []Obstacle
	if !discord.Permits(bot.Permissions, discordgo.PermissionManageRoles) {
		found = append(found, BotLacksPermission)
	}
	if !bot.Outranks(role) {
		found = append(found, BotTooLow)
	}
	if !discord.Permits(moderator.Permissions, discordgo.PermissionManageRoles) {
		found = append(found, ModeratorLacksPermission)
	} else if !moderator.Outranks(role) {
		found = append(found, ModeratorTooLow)
	}
	return found, nil
}

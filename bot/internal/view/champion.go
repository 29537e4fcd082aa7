package view

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/admin"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

var obstacleTexts = map[admin.Obstacle]string{
	admin.RoleGone:                 "champion.gone",
	admin.RoleNotGivable:           "champion.not_givable",
	admin.RoleModerates:            "champion.moderates",
	admin.RoleOrganises:            "champion.organises",
	admin.BotLacksPermission:       "champion.bot_permission",
	admin.BotTooLow:                "champion.bot_low",
	admin.ModeratorLacksPermission: "champion.moderator_permission",
	admin.ModeratorTooLow:          "champion.moderator_low",
	admin.DiscordRefused:           "champion.discord_refused",
	admin.NoAnswer:                 "champion.no_answer",
}

func (v View) obstacles(heading string, report admin.ChampionReport) string {
	content := []string{v.Fill(heading, i18n.Args{Word: roleMention(report.Server, report.Role)})}
	for _, obstacle := range report.Obstacles {
		content = append(content, "❌ "+v.Text(obstacleTexts[obstacle]))
	}
	return lines(content...)
}

// ChampionRefused says why a role can't be the champion's.
func (v View) ChampionRefused(report admin.ChampionReport) discord.Message {
	return private(v.obstacles("champion.refused", report))
}

// championCheck is the champion's part of [View.Check].
func (v View) championCheck(interaction *discord.Interaction, report admin.ChampionReport) string {
	switch {
	case report.Role == "" && discord.Permits(interaction.AppPermissions, discordgo.PermissionManageRoles):
		return ""
	case report.Role == "":
		return small(v.Text("champion.would_need"))
	case len(report.Obstacles) == 0:
		return v.Fill("champion.fine", i18n.Args{Word: roleMention(report.Server, report.Role)})
	case report.Due.IsZero() || report.Winner == "":
		return v.obstacles("champion.stuck", report)
	default:
		return lines(v.obstacles("champion.stuck", report), small(v.Fill("champion.owed", i18n.Args{Player: userMention(report.Winner)})))
	}
}

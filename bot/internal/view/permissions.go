package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/admin"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/store"
)

// need is a permission, with the texts of its name and of what lacking it costs.
type need struct {
	permission int64
	name, cost string
	// forBoards is set if no board can be shown without it.
	applies, forBoards bool
}

// lacking returns the bot's unmet needs where interaction took place.
func lacking(interaction *discord.Interaction) []need {
	inThread := interaction.InThread
	return slices.DeleteFunc([]need{
		{discordgo.PermissionViewChannel, "permission.view", "check.view", true, true},
		{discordgo.PermissionSendMessages, "permission.send", "check.send", !inThread, true},
		{discordgo.PermissionSendMessagesInThreads, "permission.threads", "check.threads", true, inThread},
		{discordgo.PermissionAttachFiles, "permission.attach", "check.attach", true, true},
		{discordgo.PermissionCreatePublicThreads, "permission.create", "check.create", interaction.CanHaveThreads, false},
		{discordgo.PermissionAddReactions, "permission.react", "check.react", true, false},
		{discordgo.PermissionReadMessageHistory, "permission.history", "check.history", true, false},
	}, func(n need) bool { return !n.applies || discord.Permits(interaction.AppPermissions, n.permission) })
}

// MissingPermissions names what the bot lacks to show boards where interaction
// took place. It returns false if it lacks nothing.
func (v View) MissingPermissions(interaction *discord.Interaction) (discord.Message, bool) {
	var missing []string
	for _, need := range lacking(interaction) {
		if need.forBoards {
			missing = append(missing, v.Text(need.name))
		}
	}
	return private(v.Fill("permission.missing", i18n.Args{Word: v.List(missing)})), len(missing) > 0
}

// Check says which permissions the bot lacks where interaction took place, and what each costs.
// It also says whether the champion's role can be moved.
func (v View) Check(interaction *discord.Interaction, settings store.Settings, champion admin.ChampionReport) discord.Message {
	channel := store.ChannelID(interaction.ChannelID)
	var faults []string
	for _, need := range lacking(interaction) {
		faults = append(faults, "❌ **"+v.Text(need.name)+"** · "+v.Text(need.cost))
	}
	report := v.Text("check.fine")
	if len(faults) > 0 {
		report = lines(v.Text("check.missing"), lines(faults...), small(v.Text("check.mend")))
	}
	if !settings.Allows(channel, store.ChannelID(interaction.ParentID)) {
		report = lines(report, v.Fill("refusal.elsewhere", i18n.Args{Word: v.channels(settings.Channels)}))
	}
	return private(lines(report, v.championCheck(interaction, champion)))
}

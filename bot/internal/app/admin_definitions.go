package app

import (
	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/admin"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

func adminCommand() *discordgo.ApplicationCommand {
	var languages []*choice
	for _, language := range i18n.All() {
		languages = append(languages, &choice{Name: language.Text("language.name"), Value: language.Code})
	}
	window := newOption("option.window", discordgo.ApplicationCommandOptionInteger)
	window.MinValue, window.MaxValue = new(admin.MinClaimWindow.Seconds()), admin.MaxClaimWindow.Seconds()
	game := required(newOption("option.voided", discordgo.ApplicationCommandOptionInteger))
	game.MinValue = new(1.0)
	member := required(newOption("option.member", discordgo.ApplicationCommandOptionUser))
	text := []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
	playable := append([]discordgo.ChannelType{discordgo.ChannelTypeGuildForum, discordgo.ChannelTypeGuildVoice}, text...)

	command := newCommand("command.admin",
		subcommand("command.admin_settings"),
		subcommand("command.admin_channels", channelOption("option.add", playable), channelOption("option.remove", playable)),
		subcommand("command.admin_threads", required(newOption("option.enabled", discordgo.ApplicationCommandOptionBoolean))),
		subcommand("command.admin_language", required(textOption("option.language", languages...))),
		subcommand("command.admin_rules", append(ruleOptions(), window)...),
		subcommand("command.admin_puzzle", required(channelOption("option.channel", text))),
		subcommand("command.admin_reset", required(textOption("option.setting",
			newChoice("setting.channels", string(admin.Channels)),
			newChoice("setting.threads", string(admin.Threads)),
			newChoice("setting.language", string(admin.Language)),
			newChoice("setting.rules", string(admin.Rules)),
			newChoice("setting.window", string(admin.ClaimWindow)),
			newChoice("setting.puzzle", string(admin.Puzzle))))),
		subcommand("command.admin_end", newOption("option.stuck", discordgo.ApplicationCommandOptionUser)),
		subcommand("command.admin_void", game),
		subcommand("command.admin_hide", member),
		subcommand("command.admin_unhide", member),
		subcommand("command.admin_season"),
		subcommand("command.admin_check"))
	command.DefaultMemberPermissions = new(int64(discord.ManageServer))
	command.IntegrationTypes = &[]discordgo.ApplicationIntegrationType{discordgo.ApplicationIntegrationGuildInstall}
	command.Contexts = &[]discordgo.InteractionContextType{discordgo.InteractionContextGuild}
	return command
}

func required(o *option) *option {
	o.Required = true
	return o
}

func channelOption(id string, types []discordgo.ChannelType) *option {
	channel := newOption(id, discordgo.ApplicationCommandOptionChannel)
	channel.ChannelTypes = types
	return channel
}

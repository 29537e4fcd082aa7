package commands

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

// Global returns the commands to register for the whole application. Discord refuses
// those that people can add to their accounts, unless User Install is on.
func Global(userInstall bool) (definitions []*discordgo.ApplicationCommand) {
	for _, c := range table() {
		if c.perServer {
			continue
		}
		definition := c.definition()
		definition.IntegrationTypes = &[]discordgo.ApplicationIntegrationType{discordgo.ApplicationIntegrationGuildInstall}
		definition.Contexts = &[]discordgo.InteractionContextType{discordgo.InteractionContextGuild, discordgo.InteractionContextBotDM}
		if userInstall && !c.forModerators && !c.serverOnly {
			*definition.IntegrationTypes = append(*definition.IntegrationTypes, discordgo.ApplicationIntegrationUserInstall)
			*definition.Contexts = append(*definition.Contexts, discordgo.InteractionContextPrivateChannel)
		}
		if c.forModerators {
			definition.DefaultMemberPermissions = new(int64(discordgo.PermissionManageGuild))
		}
		if c.forModerators || c.serverOnly {
			definition.Contexts = &[]discordgo.InteractionContextType{discordgo.InteractionContextGuild}
		}
		definitions = append(definitions, definition)
	}
	return definitions
}

// PerServer returns the commands to register in each server that plays.
func PerServer() (definitions []*discordgo.ApplicationCommand) {
	for _, c := range table() {
		if c.perServer {
			definitions = append(definitions, c.definition())
		}
	}
	return definitions
}

func (c command) definition() *discordgo.ApplicationCommand {
	o := c.asSubcommand()
	return &discordgo.ApplicationCommand{
		Type: discordgo.ChatApplicationCommand,
		Name: o.Name, NameLocalizations: &o.NameLocalizations,
		Description: o.Description, DescriptionLocalizations: &o.DescriptionLocalizations,
		Options: o.Options,
	}
}

func (c command) asSubcommand() *discordgo.ApplicationCommandOption {
	definition := newOption(c.text, discordgo.ApplicationCommandOptionSubCommand).ApplicationCommandOption
	for _, o := range c.options {
		definition.Options = append(definition.Options, o.ApplicationCommandOption)
	}
	for _, subcommand := range c.subcommands {
		definition.Options = append(definition.Options, subcommand.asSubcommand())
	}
	return definition
}

// locales are the only keys that Discord takes for a translation.
var locales = strings.Fields(`bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR
	ro ru sv-SE th tr uk vi zh-CN zh-TW`)

// translations returns a text in English, and for each locale that speaks another language.
func translations(id string) (string, map[discordgo.Locale]string) {
	others := map[discordgo.Locale]string{}
	english := i18n.All()[0]
	for _, locale := range locales {
		if language := i18n.For(locale); language.Code != english.Code {
			others[discordgo.Locale(locale)] = language.Text(id)
		}
	}
	return english.Text(id), others
}

package app

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine/match"
)

type (
	option = discordgo.ApplicationCommandOption
	choice = discordgo.ApplicationCommandOptionChoice
)

func globalCommands() []*discordgo.ApplicationCommand {
	var levels []*choice
	for _, level := range match.Levels() {
		levels = append(levels, newChoice(view.LevelText(level), string(level)))
	}
	commands := []*discordgo.ApplicationCommand{
		newCommand("command.quarto",
			startCommand(levels),
			subcommand("command.claim", suggested("option.line", false)),
			subcommand("command.board"),
			subcommand("command.resign"),
			subcommand("command.draw"),
			puzzleCommand(),
			subcommand("command.review", suggested("option.game", false)),
			subcommand("command.replay", suggested("option.game", false)),
			subcommand("command.leaderboard"),
			subcommand("command.hint"),
			subcommand("command.undo"),
			subcommand("command.stats", newOption("option.player", discordgo.ApplicationCommandOptionUser)),
			subcommand("command.history", newOption("option.player", discordgo.ApplicationCommandOptionUser)),
			subcommand("command.games"),
			subcommand("command.preferences"),
			subcommand("command.forget"),
			subcommand("command.help")),
		newCommand("command.give", suggested("option.piece", true)),
		newCommand("command.place", suggested("option.cell", true)),
	}
	for _, command := range commands {
		// Installed by a user alone, the bot couldn't keep a board up to date.
		command.IntegrationTypes = &[]discordgo.ApplicationIntegrationType{discordgo.ApplicationIntegrationGuildInstall}
		command.Contexts = &[]discordgo.InteractionContextType{discordgo.InteractionContextGuild, discordgo.InteractionContextBotDM}
	}
	return append(commands, adminCommand())
}

func startCommand(levels []*choice) *option {
	options := []*option{newOption("option.opponent", discordgo.ApplicationCommandOptionUser), textOption("option.level", levels...)}
	options = append(options, ruleOptions()...)
	return subcommand("command.start", append(options, newOption("option.rated", discordgo.ApplicationCommandOptionBoolean))...)
}

func puzzleCommand() *option {
	return subcommand("command.puzzle", textOption("option.difficulty",
		newChoice("puzzle.daily", string(puzzle.Daily)),
		newChoice("puzzle.easy", string(puzzle.Easy)),
		newChoice("puzzle.medium", string(puzzle.Medium)),
		newChoice("puzzle.hard", string(puzzle.Hard)),
		newChoice("puzzle.expert", string(puzzle.Expert))))
}

func ruleOptions() []*option {
	return []*option{
		newOption("option.squares", discordgo.ApplicationCommandOptionBoolean),
		textOption("option.traits"),
		textOption("option.claims", newChoice("choice.call", "call"), newChoice("choice.auto", "auto")),
		textOption("option.pace", newChoice("choice.live", "live"), newChoice("choice.daily", "daily")),
	}
}

func serverCommands() []*discordgo.ApplicationCommand {
	return []*discordgo.ApplicationCommand{newCommand("command.bare")}
}

func newCommand(id string, options ...*option) *discordgo.ApplicationCommand {
	texts := subcommand(id)
	return &discordgo.ApplicationCommand{
		Type: discordgo.ChatApplicationCommand,
		Name: texts.Name, NameLocalizations: &texts.NameLocalizations,
		Description: texts.Description, DescriptionLocalizations: &texts.DescriptionLocalizations,
		Options: options,
	}
}

func subcommand(id string, options ...*option) *option {
	command := newOption(id, discordgo.ApplicationCommandOptionSubCommand)
	command.Options = options
	return command
}

func textOption(id string, choices ...*choice) *option {
	text := newOption(id, discordgo.ApplicationCommandOptionString)
	text.Choices = choices
	return text
}

func suggested(id string, required bool) *option {
	text := textOption(id)
	text.Autocomplete, text.Required = true, required
	return text
}

func newOption(id string, kind discordgo.ApplicationCommandOptionType) *option {
	o := &option{Type: kind}
	o.Name, o.NameLocalizations = translations(id + ".name")
	o.Description, o.DescriptionLocalizations = translations(id + ".about")
	return o
}

func newChoice(id, value string) *choice {
	c := &choice{Value: value}
	c.Name, c.NameLocalizations = translations(id)
	return c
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

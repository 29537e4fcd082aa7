package discord

import (
	"maps"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// SameCommand reports whether two commands look and act alike. It ignores what
// Discord adds to a command that it lists, such as ids and defaults.
func SameCommand(a, b *discordgo.ApplicationCommand) bool {
	return a.Name == b.Name && a.Description == b.Description &&
		maps.Equal(orZero(a.NameLocalizations), orZero(b.NameLocalizations)) &&
		maps.Equal(orZero(a.DescriptionLocalizations), orZero(b.DescriptionLocalizations)) &&
		orZero(a.DefaultMemberPermissions) == orZero(b.DefaultMemberPermissions) &&
		slices.Equal(orZero(a.Contexts), orZero(b.Contexts)) &&
		slices.EqualFunc(a.Options, b.Options, sameOption)
}

func sameOption(a, b *discordgo.ApplicationCommandOption) bool {
	return a.Name == b.Name && a.Description == b.Description && a.Type == b.Type &&
		a.Required == b.Required && a.Autocomplete == b.Autocomplete &&
		maps.Equal(a.NameLocalizations, b.NameLocalizations) &&
		maps.Equal(a.DescriptionLocalizations, b.DescriptionLocalizations) &&
		slices.EqualFunc(a.Choices, b.Choices, sameChoice) &&
		slices.EqualFunc(a.Options, b.Options, sameOption)
}

func sameChoice(a, b *discordgo.ApplicationCommandOptionChoice) bool {
	return a.Name == b.Name && maps.Equal(a.NameLocalizations, b.NameLocalizations)
}

func orZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}

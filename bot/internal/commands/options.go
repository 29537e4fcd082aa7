package commands

import (
	"context"

	"github.com/bwmarrin/discordgo"
)

// option is a command's option, with what suggests its values if anything does.
type option struct {
	*discordgo.ApplicationCommandOption
	suggest suggester
}

type (
	suggester func(r request, ctx context.Context, typed string) []*choice
	choice    = discordgo.ApplicationCommandOptionChoice
)

func newOption(id string, kind discordgo.ApplicationCommandOptionType) option {
	o := &discordgo.ApplicationCommandOption{Type: kind}
	o.Name, o.NameLocalizations = translations(id + ".name")
	o.Description, o.DescriptionLocalizations = translations(id + ".about")
	return option{ApplicationCommandOption: o}
}

func boolOption(id string) option { return newOption(id, discordgo.ApplicationCommandOptionBoolean) }

func userOption(id string) option { return newOption(id, discordgo.ApplicationCommandOptionUser) }

func roleOption(id string) option { return newOption(id, discordgo.ApplicationCommandOptionRole) }

func numberOption(id string, least, most float64) option {
	number := newOption(id, discordgo.ApplicationCommandOptionInteger)
	number.MinValue, number.MaxValue = &least, most
	return number
}

func textOption(id string, choices ...*choice) option {
	text := newOption(id, discordgo.ApplicationCommandOptionString)
	text.Choices = choices
	return text
}

func channelOption(id string, types []discordgo.ChannelType) option {
	channel := newOption(id, discordgo.ApplicationCommandOptionChannel)
	channel.ChannelTypes = types
	return channel
}

func suggested(id string, suggest suggester) option {
	text := textOption(id)
	text.Autocomplete, text.suggest = true, suggest
	return text
}

func required(o option) option {
	o.Required = true
	return o
}

func newChoice(id, value string) *choice {
	c := &choice{Value: value}
	c.Name, c.NameLocalizations = translations(id)
	return c
}

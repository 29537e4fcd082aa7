package demo

import (
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

// explain says in one sentence why a command can't be sent. Discord's own app
// has no need to, since it only lets a person pick what fits.
func (v visitor) explain(refused discordsim.CommandError) string {
	args := i18n.Args{Word: refused.Typed, Other: refused.Option.Name}
	switch refused.Problem {
	case discordsim.UnknownOption:
		return v.Fill("demo.unknown_option", args)
	case discordsim.RepeatedOption:
		return v.Fill("demo.repeated_option", args)
	case discordsim.MissingOption:
		return v.Fill("demo.missing_option", args)
	case discordsim.ExtraText:
		return v.Fill("demo.extra_text", args)
	case discordsim.BadValue:
		return v.explainValue(refused.Option, args)
	default:
		return v.Fill("demo.unknown_command", args)
	}
}

func (v visitor) explainValue(option discordsim.Option, args i18n.Args) string {
	values := v.fixedValues(option)
	least, most := option.Range()
	switch {
	case len(values) > 0:
		args.Word = v.CommaList(values)
		return v.Fill("demo.not_a_choice", args)
	case option.Type == discordsim.UserOption:
		return v.Fill("demo.unknown_member", args)
	case option.Type == discordsim.ChannelOption:
		return v.Fill("demo.unknown_channel", args)
	case option.Type == discordsim.RoleOption:
		return v.Fill("demo.unknown_role", args)
	case least != nil && most != nil:
		args.Count, args.Total = int(*least), int(*most)
		return v.Fill("demo.out_of_range", args)
	case least != nil:
		args.Count = int(*least)
		return v.Fill("demo.too_small", args)
	default:
		return v.Fill("demo.bad_value", args)
	}
}

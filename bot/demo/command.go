package demo

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

func runCommand(ctx context.Context, v visitor, client discordsim.Client, r *http.Request) error {
	invocation, err := client.Parse("/" + withoutSlash(r.PostFormValue("line")))
	if err != nil {
		return err
	}
	for _, command := range client.Commands() {
		for _, option := range command.Options {
			if command.DefaultName == invocation.Command && option.Type == discordsim.BooleanOption {
				invocation.Options[option.DefaultName] = v.readBoolean(invocation.Options[option.DefaultName])
			}
		}
	}
	_, err = client.Invoke(ctx, invocation)
	return err
}

// withoutSlash makes the slash optional: only commands can be typed here.
func withoutSlash(line string) string {
	return strings.TrimLeft(line, " /")
}

// wordsFor lists the ways to say yes or no. The first is the one suggested.
func (v visitor) wordsFor(truth bool) []string {
	if truth {
		return strings.Fields(v.Text("demo.yes"))
	}
	return strings.Fields(v.Text("demo.no"))
}

// readBoolean turns the visitor's yes or no into the simulator's, and leaves any other text alone.
func (v visitor) readBoolean(typed string) string {
	for _, truth := range []bool{true, false} {
		if slices.ContainsFunc(v.wordsFor(truth), func(word string) bool { return discordsim.Fold(word) == discordsim.Fold(typed) }) {
			return strconv.FormatBool(truth)
		}
	}
	return typed
}

// fixedValues lists the values of a yes-or-no option, or of one with choices.
func (v visitor) fixedValues(option discordsim.Option) []string {
	if option.Type == discordsim.BooleanOption {
		return []string{v.wordsFor(true)[0], v.wordsFor(false)[0]}
	}
	var names []string
	for _, choice := range option.Choices {
		names = append(names, choice.Name)
	}
	return names
}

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

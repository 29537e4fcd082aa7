package demo

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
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

package demo

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// suggestion is a way to go on with the line being typed.
type suggestion struct {
	Label, Hint string
	// Line is the whole line once the suggestion is taken.
	Line string
	// Default marks what Enter takes, when the line cannot be sent as it is.
	Default bool
}

func (s site) showSuggestions(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), answerTimeout)
	defer cancel()
	person := s.room.actAs(s.room.visitorOf(r))
	line := withoutSlash(r.PostFormValue("line"))

	commands := person.Commands()
	suggestions := suggestCommands(commands, line)
	if d, found := parseDraft(commands, line); found && len(suggestions) == 0 {
		suggestions = s.room.suggestArguments(ctx, person, d)
	}
	show(s, w, "suggestions.html", suggestions)
}

func suggestCommands(commands []discordsim.Command, line string) []suggestion {
	var suggestions []suggestion
	complete := false
	for _, command := range commands {
		complete = complete || runsAsTyped(command, line)
		if startsWord(command.Name, line) || startsWord(command.DefaultName, line) {
			suggestions = append(suggestions, suggestion{Label: "/" + command.Name, Hint: command.Description, Line: "/" + command.Name + " "})
		}
	}
	if len(suggestions) > 0 && !complete {
		suggestions[0].Default = true
	}
	return suggestions
}

func runsAsTyped(command discordsim.Command, line string) bool {
	needsOption := slices.ContainsFunc(command.Options, func(option discordsim.Option) bool { return option.Required })
	return !needsOption && slices.Contains([]string{command.Name, command.DefaultName}, strings.TrimSpace(line))
}

func (r *room) suggestArguments(ctx context.Context, person discordsim.Client, d draft) []suggestion {
	if d.focused == nil {
		return suggestOptions(d)
	}
	choices := r.choices(ctx, person, d)
	chosen := slices.ContainsFunc(choices, func(choice discordsim.Choice) bool { return strings.EqualFold(choice.Value, d.value) })
	if chosen {
		return suggestOptions(d)
	}
	var suggestions []suggestion
	for i, choice := range choices {
		suggestions = append(suggestions, suggestion{
			Label:   choice.Name,
			Line:    "/" + d.head + choice.Value + " ",
			Default: i == 0 && !d.focused.Autocomplete,
		})
	}
	if len(suggestions) == 0 && d.value != "" {
		return suggestOptions(d)
	}
	return suggestions
}

func suggestOptions(d draft) []suggestion {
	before, word := d.lastWord()
	var suggestions []suggestion
	for _, option := range d.unused {
		isFocused := d.focused != nil && option.Name == d.focused.Name
		if !isFocused && startsWord(option.Name, word) {
			suggestions = append(suggestions, suggestion{Label: option.Name, Hint: option.Description, Line: "/" + before + option.Name + ":"})
		}
	}
	return suggestions
}

// choices lists the values that fit what was typed for the focused option.
func (r *room) choices(ctx context.Context, person discordsim.Client, d draft) []discordsim.Choice {
	if d.focused.Autocomplete {
		// As in Discord, a failed autocomplete only leaves the list empty.
		choices, _ := person.Autocomplete(ctx, "/"+d.head+d.value)
		return choices
	}
	var choices []discordsim.Choice
	for _, name := range r.fixedValues(*d.focused) {
		if startsWord(strings.TrimPrefix(name, "@"), strings.TrimPrefix(d.value, "@")) {
			choices = append(choices, discordsim.Choice{Name: name, Value: name})
		}
	}
	return choices
}

// fixedValues lists an option's values as a person types them.
func (r *room) fixedValues(option discordsim.Option) []string {
	if option.Type == discordsim.BooleanOption {
		return []string{"true", "false"}
	}
	var names []string
	if option.Type == discordsim.UserOption {
		for _, user := range r.sim.Users() {
			names = append(names, "@"+user.Name)
		}
	}
	if option.Type == discordsim.ChannelOption {
		names = append(names, "#"+r.channel.Name)
	}
	for _, choice := range option.Choices {
		names = append(names, choice.Name)
	}
	return names
}

// startsWord reports whether typed starts at one of the words of text.
func startsWord(text, typed string) bool {
	return strings.Contains(" "+strings.ToLower(text), " "+strings.ToLower(typed))
}

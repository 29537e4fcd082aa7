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
	ctx, cancel := context.WithTimeout(r.Context(), s.club.answerTimeout)
	defer cancel()
	v := s.club.visitorOf(r)
	line := withoutSlash(r.PostFormValue("line"))

	commands := s.club.actAs(v).Commands()
	suggestions := suggestCommands(commands, line)
	if d, found := parseDraft(commands, line); found && len(suggestions) == 0 {
		suggestions = s.club.suggestArguments(ctx, v, d)
	}
	html, err := render("suggestions.html", suggestions)
	s.show(w, r, html, err)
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
	return !needsOption && slices.Contains([]string{discordsim.Fold(command.Name), command.DefaultName}, discordsim.Fold(strings.TrimSpace(line)))
}

func (c *club) suggestArguments(ctx context.Context, v visitor, d draft) []suggestion {
	if d.focused == nil {
		return suggestOptions(d)
	}
	choices := c.choices(ctx, v, d)
	chosen := slices.ContainsFunc(choices, func(choice discordsim.Choice) bool { return discordsim.Fold(choice.Value) == discordsim.Fold(d.value) })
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
func (c *club) choices(ctx context.Context, v visitor, d draft) []discordsim.Choice {
	if d.focused.Autocomplete {
		// As in Discord, a failed autocomplete only leaves the list empty.
		choices, _ := c.seenBy(v).Autocomplete(ctx, "/"+d.head+d.value)
		return choices
	}
	var choices []discordsim.Choice
	for _, name := range c.values(v, *d.focused) {
		if startsWord(strings.TrimLeft(name, "@#"), strings.TrimLeft(d.value, "@#")) {
			choices = append(choices, discordsim.Choice{Name: name, Value: name})
		}
	}
	return choices
}

// values lists an option's values as a person types them.
func (c *club) values(v visitor, option discordsim.Option) []string {
	var names []string
	switch option.Type {
	case discordsim.UserOption:
		for _, user := range c.sim.Users() {
			names = append(names, "@"+user.Name)
		}
	case discordsim.ChannelOption:
		for _, name := range channelNames {
			names = append(names, "#"+name)
		}
	case discordsim.RoleOption:
		for _, role := range c.roles() {
			names = append(names, "@"+role.Name)
		}
	default:
		names = v.fixedValues(option)
	}
	return names
}

// startsWord reports whether typed starts at one of the words of text, whatever their accents.
func startsWord(text, typed string) bool {
	return strings.Contains(" "+discordsim.Fold(text), " "+discordsim.Fold(typed))
}

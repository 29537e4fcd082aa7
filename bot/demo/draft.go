package demo

import (
	"regexp"
	"slices"
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

var optionLabel = regexp.MustCompile(`\s([-_\p{L}\p{N}]+):`)

// draft is a line that names a command, and whose options are being typed.
type draft struct {
	line   string
	unused []discordsim.Option

	// focused is the option that the end of the line is a value of, if any.
	focused *discordsim.Option
	// head is the line up to that value, the option's label included.
	head  string
	value string
}

// parseDraft takes a line without its slash.
func parseDraft(commands []discordsim.Command, line string) (d draft, found bool) {
	var command discordsim.Command
	name := ""
	for _, candidate := range commands {
		for _, spelling := range []string{candidate.Name, candidate.DefaultName} {
			if typed, starts := startsWithName(line, spelling); starts && len(typed) > len(name) {
				command, name = candidate, typed
			}
		}
	}
	d = draft{line: line, unused: slices.Clone(command.Options)}

	// Text before any label fills the first option.
	if len(command.Options) > 0 && command.Options[0].Autocomplete {
		d.focused = &command.Options[0]
		d.head, d.value = name+" "+d.focused.Name+":", line[len(name):]
	}
	for _, label := range optionLabel.FindAllStringSubmatchIndex(line, -1) {
		text, end := line[label[2]:label[3]], label[1]
		named := func(option discordsim.Option) bool { return option.IsNamed(text) }
		if i := slices.IndexFunc(command.Options, named); i >= 0 {
			d.focused, d.head, d.value = &command.Options[i], line[:end], line[end:]
			d.unused = slices.DeleteFunc(d.unused, named)
		}
	}
	d.value = strings.TrimSpace(d.value)
	return d, name != ""
}

// startsWithName reports whether a line starts with a command's name and a space,
// and returns that name as it was typed, perhaps without its accents.
func startsWithName(line, name string) (typed string, starts bool) {
	count := len(strings.Fields(name))
	words := strings.SplitN(line, " ", count+1)
	typed = strings.Join(words[:len(words)-1], " ")
	return typed, discordsim.Fold(typed) == discordsim.Fold(name)
}

// lastWord splits the line before the word being typed, which may be empty.
func (d draft) lastWord() (before, word string) {
	start := strings.LastIndex(d.line, " ") + 1
	return d.line[:start], d.line[start:]
}

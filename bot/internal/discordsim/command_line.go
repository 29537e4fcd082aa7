package discordsim

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var optionLabel = regexp.MustCompile(`(?:^|\s)([-_\p{L}\p{N}]+):`)

// parseLine also returns the option where the cursor would be, if any.
func parseLine(commands []Command, line string) (invocation Invocation, last string, err error) {
	text, isCommand := strings.CutPrefix(strings.TrimSpace(line), "/")
	if !isCommand {
		return Invocation{}, "", CommandError{Problem: UnknownCommand, Typed: line}.because("%q does not start with a slash", line)
	}
	command, rest, err := findCommand(commands, text)
	if err != nil {
		return Invocation{}, "", err
	}
	invocation = Invocation{Command: command.DefaultName, Options: map[string]string{}}
	if len(command.Options) == 0 {
		if rest != "" {
			return Invocation{}, "", extraText(commands, command, rest)
		}
		return invocation, "", nil
	}
	last = command.Options[0].DefaultName
	for rest != "" {
		if label := optionLabel.FindStringSubmatch(rest); label != nil && strings.HasPrefix(rest, label[0]) {
			option, known := command.option(label[1])
			if !known {
				return Invocation{}, "", unknownOption(command, label[1])
			}
			last, rest = option.DefaultName, rest[len(label[0]):]
		}
		if _, repeated := invocation.Options[last]; repeated {
			option, _ := command.option(last)
			return Invocation{}, "", CommandError{Problem: RepeatedOption, Option: option}.because("option %q is given twice", last)
		}
		invocation.Options[last], rest = command.cutValue(rest)
	}
	return invocation, last, nil
}

// extraText takes what follows a bare command for a misspelt subcommand, if a
// command of the same name has some.
func extraText(commands []Command, command Command, text string) error {
	problem := CommandError{Problem: ExtraText, Typed: text}
	if slices.ContainsFunc(commands, func(other Command) bool { return strings.HasPrefix(other.Name, command.Name+" ") }) {
		problem = CommandError{Problem: UnknownCommand, Typed: command.Name + " " + text}
	}
	return problem.because("/%s takes no %q", command.Name, text)
}

// Fold drops case and accents. Typed names are compared in this form, since a user
// of Discord picks them from a list and never has to spell them.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// cutValue ends a value at the next option's name, so that it may hold spaces
// and colons.
func (c Command) cutValue(text string) (value, rest string) {
	for _, label := range optionLabel.FindAllStringSubmatchIndex(text, -1) {
		start, end := label[2], label[3]
		if _, known := c.option(text[start:end]); known && start > 0 {
			return strings.TrimSpace(text[:start]), text[start:]
		}
	}
	return strings.TrimSpace(text), ""
}

// findCommand picks the longest name that starts the text, since a bare command
// may share its name with one that has subcommands.
func findCommand(commands []Command, text string) (found Command, rest string, err error) {
	words := strings.Fields(text)
	folded := convert(words, Fold)
	longest := 0
	for _, command := range commands {
		for _, name := range []string{command.Name, command.DefaultName} {
			path := strings.Fields(Fold(name))
			if len(path) > longest && len(path) <= len(words) && slices.Equal(path, folded[:len(path)]) {
				found, longest = command, len(path)
			}
		}
	}
	if longest == 0 {
		return Command{}, "", unknownCommand(text)
	}
	rest = text
	for _, word := range words[:longest] {
		_, rest, _ = strings.Cut(rest, word)
	}
	return found, strings.TrimSpace(rest), nil
}

package discordsim

import (
	"regexp"
	"slices"
	"strings"
)

var optionLabel = regexp.MustCompile(`(?:^|\s)([-_\p{L}\p{N}]+):`)

// parseLine also returns the option where the cursor would be, if any.
func parseLine(commands []Command, line string) (invocation Invocation, last string, err error) {
	text, isCommand := strings.CutPrefix(strings.TrimSpace(line), "/")
	if !isCommand {
		return Invocation{}, "", badCommand("%q does not start with a slash", line)
	}
	command, rest, err := findCommand(commands, text)
	if err != nil {
		return Invocation{}, "", err
	}
	invocation = Invocation{Command: command.DefaultName, Options: map[string]string{}}
	if len(command.Options) == 0 {
		if rest != "" {
			return Invocation{}, "", badCommand("/%s takes no %q", command.Name, rest)
		}
		return invocation, "", nil
	}
	last = command.Options[0].DefaultName
	for rest != "" {
		if label := optionLabel.FindStringSubmatch(rest); label != nil && strings.HasPrefix(rest, label[0]) {
			option, known := command.option(label[1])
			if !known {
				return Invocation{}, "", badCommand("/%s has no option %q", command.Name, label[1])
			}
			last, rest = option.DefaultName, rest[len(label[0]):]
		}
		if _, repeated := invocation.Options[last]; repeated {
			return Invocation{}, "", badCommand("option %q is given twice", last)
		}
		invocation.Options[last], rest = command.cutValue(rest)
	}
	return invocation, last, nil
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
	longest := 0
	for _, command := range commands {
		for _, name := range []string{command.Name, command.DefaultName} {
			path := strings.Fields(name)
			if len(path) > longest && len(path) <= len(words) && slices.Equal(path, words[:len(path)]) {
				found, longest = command, len(path)
			}
		}
	}
	if longest == 0 {
		names := convert(commands, func(command Command) string { return command.Name })
		return Command{}, "", badCommand("there is no /%s among %q", text, names)
	}
	rest = text
	for _, word := range words[:longest] {
		_, rest, _ = strings.Cut(rest, word)
	}
	return found, strings.TrimSpace(rest), nil
}

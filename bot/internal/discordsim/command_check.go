package discordsim

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxCommands    = 100
	maxOptions     = 25
	maxDescription = 100
	maxCommandText = 8000

	// commandLevel is the parent type of a command's own options.
	commandLevel OptionType = 0
)

var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

func checkCommands(commands []wireCommand) error {
	problems := []error{
		checkCount("commands", len(commands), 0, maxCommands),
		checkSiblings(convert(commands, func(command wireCommand) naming { return command.naming })),
	}
	for _, command := range commands {
		if err := command.check(); err != nil {
			problems = append(problems, fmt.Errorf("/%s: %w", command.Name, err))
		}
	}
	return errors.Join(problems...)
}

func (c wireCommand) check() error {
	if c.isEntryPoint() {
		return checkCount("handler", c.Handler, 1, 2)
	}
	if c.Type != 0 && c.Type != slashCommand {
		return invalid("type: %d is not a slash command", c.Type)
	}
	return errors.Join(
		c.checkNames(),
		checkOptions(c.Options, commandLevel),
		checkCount("characters in the command", textSize(c.naming, c.Options), 0, maxCommandText),
	)
}

func (n naming) checkNames() error {
	problems := []error{n.NameLocalizations.check(), n.DescriptionLocalizations.check()}
	for _, name := range n.NameLocalizations.with(n.Name) {
		if !commandName.MatchString(name) || name != strings.ToLower(name) {
			problems = append(problems, invalid("name: %q is not 1 to 32 lower-case characters without spaces", name))
		}
	}
	for _, description := range n.DescriptionLocalizations.with(n.Description) {
		problems = append(problems, checkLength(n.Name+" description", description, 1, maxDescription))
	}
	return errors.Join(problems...)
}

// checkSiblings refuses a name that is also a sibling's, by default or in the
// same locale.
func checkSiblings(siblings []naming) error {
	for i, one := range siblings {
		for _, other := range slices.Concat(siblings[:i], siblings[i+1:]) {
			if one.Name == other.Name {
				return invalid("name: %q is used twice", one.Name)
			}
			for locale, name := range one.NameLocalizations {
				if name == other.Name || name == other.NameLocalizations[locale] {
					return invalid("name_localizations: %q is used twice in %s", name, locale)
				}
			}
		}
	}
	return nil
}

func checkOptions(options []wireOption, parent OptionType) error {
	problems := []error{
		checkCount("options", len(options), 0, maxOptions),
		checkSiblings(convert(options, func(option wireOption) naming { return option.naming })),
	}
	for i, option := range options {
		switch {
		case !option.fitsUnder(parent) || option.nests() != options[0].nests():
			problems = append(problems, invalid("options: %q of type %d cannot stand here", option.Name, option.Type))
		case i > 0 && option.Required && !options[i-1].Required:
			problems = append(problems, invalid("options: required %q follows an optional one", option.Name))
		}
		problems = append(problems, option.checkNames(), option.checkInput(), checkOptions(option.Options, option.Type))
	}
	return errors.Join(problems...)
}

func (o wireOption) fitsUnder(parent OptionType) bool {
	switch parent {
	case commandLevel:
		return o.Type >= subcommandOption && o.Type <= lastOptionType
	case groupOption:
		return o.Type == subcommandOption
	case subcommandOption:
		return o.Type >= StringOption && o.Type <= lastOptionType
	default:
		return false
	}
}

func (o wireOption) checkInput() error {
	takesChoices := o.Type == StringOption || o.Type == IntegerOption || o.Type == NumberOption
	switch {
	case o.nests() && o.Required:
		return invalid("options: subcommand %q cannot be required", o.Name)
	case o.Autocomplete && len(o.Choices) > 0:
		return invalid("options: %q has both autocomplete and choices", o.Name)
	case !takesChoices && (o.Autocomplete || len(o.Choices) > 0):
		return invalid("options: %q of type %d takes neither choices nor autocomplete", o.Name, o.Type)
	}
	return checkChoices(o.Choices, o.Type)
}

// textSize counts the longest translation of each text, as Discord does.
func textSize(names naming, options []wireOption) int {
	longest := func(texts []string) int { return slices.Max(convert(texts, utf8.RuneCountInString)) }
	size := longest(names.NameLocalizations.with(names.Name)) + longest(names.DescriptionLocalizations.with(names.Description))
	for _, option := range options {
		size += textSize(option.naming, option.Options)
		for _, choice := range option.Choices {
			size += longest(choice.NameLocalizations.with(choice.Name)) + utf8.RuneCountInString(scalarText(choice.Value))
		}
	}
	return size
}

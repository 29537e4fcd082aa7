package discordsim

import (
	"cmp"
	"slices"
	"strings"
)

// OptionType is Discord's type of a command option.
type OptionType int

// The option types. Others can be registered but not filled in.
const (
	subcommandOption OptionType = 1
	groupOption      OptionType = 2
	StringOption     OptionType = 3
	IntegerOption    OptionType = 4
	BooleanOption    OptionType = 5
	UserOption       OptionType = 6
	ChannelOption    OptionType = 7
	RoleOption       OptionType = 8
	NumberOption     OptionType = 10
	lastOptionType   OptionType = 11
)

// Command is a line of a user's command picker, in their language. Each
// subcommand has its own.
type Command struct {
	Name        string // such as "poll start"
	DefaultName string
	Description string
	Options     []Option
	Guild       ID // empty for a global command

	id ID
}

// Option is an option of a command, in the user's language.
type Option struct {
	Name         string
	DefaultName  string
	Description  string
	Type         OptionType
	Required     bool
	Autocomplete bool
	Choices      []Choice

	bounds       bounds
	channelKinds []ChannelKind
}

// Commands lists what the user can run in the channel, global commands first.
func (c Client) Commands() []Command { return c.CommandsIn("") }

// CommandsIn is [Client.Commands] in a locale, or in the user's own if it is empty.
func (c Client) CommandsIn(locale string) []Command {
	c.sim.mu.Lock()
	defer c.sim.mu.Unlock()
	user, channel, err := c.locate()
	if err != nil {
		return nil
	}
	user.Locale = cmp.Or(locale, user.Locale)
	return c.sim.commandsFor(user, channel)
}

func (s *Sim) commandsFor(user User, c *channel) []Command {
	registered := s.commands[globalScope]
	if c.Guild != "" {
		registered = slices.Concat(registered, s.commands[c.Guild])
	}
	var commands []Command
	for _, command := range registered {
		if command.isEntryPoint() || c.Guild != "" && command.needs()&^s.permissionsOf(user, c.Guild) != 0 && !s.guilds[c.Guild].ShowsAllCommands {
			continue
		}
		if command.Guild != "" || command.offeredTo(s.owners(c, user.installer()), c.context()) {
			root := Command{id: command.ID, Guild: command.Guild}
			commands = append(commands, runnable(root, command.naming, command.Options, user.Locale)...)
		}
	}
	return commands
}

// runnable lists the leaves of a tree of subcommands.
func runnable(command Command, names naming, options []wireOption, locale string) []Command {
	command.Name = strings.TrimSpace(command.Name + " " + names.NameLocalizations.in(locale, names.Name))
	command.DefaultName = strings.TrimSpace(command.DefaultName + " " + names.Name)
	if len(options) == 0 || !options[0].nests() {
		command.Description = names.DescriptionLocalizations.in(locale, names.Description)
		command.Options = convert(options, func(option wireOption) Option { return option.in(locale) })
		return []Command{command}
	}
	var leaves []Command
	for _, option := range options {
		leaves = append(leaves, runnable(command, option.naming, option.Options, locale)...)
	}
	return leaves
}

func (o wireOption) in(locale string) Option {
	return Option{
		Name: o.NameLocalizations.in(locale, o.Name), DefaultName: o.Name,
		Description: o.DescriptionLocalizations.in(locale, o.Description),
		Type:        o.Type, Required: o.Required, Autocomplete: o.Autocomplete,
		Choices: choicesIn(locale, o.Choices), bounds: o.bounds, channelKinds: o.ChannelTypes,
	}
}

// IsNamed reports whether a typed name is this option's.
func (o Option) IsNamed(typed string) bool {
	typed = Fold(typed)
	return Fold(o.Name) == typed || Fold(o.DefaultName) == typed
}

func (c Command) option(name string) (Option, bool) {
	for _, option := range c.Options {
		if option.IsNamed(name) {
			return option, true
		}
	}
	return Option{}, false
}

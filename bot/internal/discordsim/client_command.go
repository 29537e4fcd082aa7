package discordsim

import (
	"context"
)

// Invocation is a filled-in command. Its names are the default ones or those of
// the user's language.
type Invocation struct {
	// Command is the name with its subcommand, such as "poll start".
	Command string
	// Options holds values as they are typed. A user is an id, a mention or
	// "@Name"; a fixed choice is its name or its value.
	Options map[string]string
	// Focused names the option being typed, and makes this a request for
	// autocomplete.
	Focused string
}

// Run sends a typed line such as "/poll start topic:free lunch judge:@Name",
// and waits for the answer. Text before any option's name fills the first one.
func (c Client) Run(ctx context.Context, line string) (Answer, error) {
	pending, err := c.StartRun(line)
	return await(ctx, pending, err)
}

// StartRun is [Client.Run] without the wait.
func (c Client) StartRun(line string) (*Pending, error) {
	invocation, err := c.Parse(line)
	if err != nil {
		return nil, err
	}
	return c.StartInvoke(invocation)
}

// Parse reads a line as [Client.Run] does, and gives its command and its options
// their default names. It doesn't check the values.
func (c Client) Parse(line string) (Invocation, error) {
	invocation, _, err := parseLine(c.Commands(), line)
	return invocation, err
}

// Autocomplete returns the bot's suggestions for the last option of an
// unfinished line, such as "/poll start topic:fr".
func (c Client) Autocomplete(ctx context.Context, line string) ([]Choice, error) {
	invocation, last, err := parseLine(c.Commands(), line)
	if err != nil {
		return nil, err
	}
	if last == "" {
		return nil, CommandError{Problem: NoAutocomplete}.because("/%s has no option to complete", invocation.Command)
	}
	invocation.Focused = last
	answer, err := c.Invoke(ctx, invocation)
	return answer.Choices, err
}

// Invoke sends a command, or asks for autocomplete, and waits for the answer.
func (c Client) Invoke(ctx context.Context, invocation Invocation) (Answer, error) {
	pending, err := c.StartInvoke(invocation)
	return await(ctx, pending, err)
}

// StartInvoke is [Client.Invoke] without the wait.
func (c Client) StartInvoke(invocation Invocation) (*Pending, error) {
	s := c.sim
	s.mu.Lock()
	defer s.unlockAndNotify()
	user, channel, err := c.locate()
	if err != nil {
		return nil, err
	}
	command, rest, err := findCommand(s.commandsFor(user, channel), invocation.Command)
	if err != nil {
		return nil, err
	}
	if rest != "" {
		return nil, unknownCommand(invocation.Command)
	}
	data, err := s.commandData(channel, command, invocation)
	if err != nil {
		return nil, err
	}
	i := &interaction{kind: commandInteraction, user: user, command: command.DefaultName}
	what := "/" + command.DefaultName
	if focused, found := command.option(invocation.Focused); found {
		i.kind, i.focused, what = autocompleteInteraction, focused.Type, "autocomplete of "+what
	}
	return s.send(channel, i, what, data, nil)
}

package discordsim

import (
	"errors"
	"fmt"
)

// ErrBadCommand matches every [CommandError].
var ErrBadCommand = errors.New("cannot send that command")

// CommandProblem is why Discord's client would not let a user send a command.
type CommandProblem int

// The problems.
const (
	UnknownCommand CommandProblem = iota
	UnknownOption
	RepeatedOption
	MissingOption
	// BadValue is a value that doesn't fit its option's type, choices or bounds.
	BadValue
	// ExtraText follows a command that has no option.
	ExtraText
	NoAutocomplete
)

// CommandError is a command that can't be sent, in enough detail to word it for a user.
type CommandError struct {
	Problem CommandProblem
	// Option is the one that is repeated, missing or badly filled in.
	Option Option
	// Typed is the unknown name, the bad value or the extra text.
	Typed string

	reason string
}

func (e CommandError) Error() string { return ErrBadCommand.Error() + ": " + e.reason }

func (e CommandError) Unwrap() error { return ErrBadCommand }

func (e CommandError) because(format string, args ...any) error {
	e.reason = fmt.Sprintf(format, args...)
	return e
}

func unknownCommand(typed string) error {
	return CommandError{Problem: UnknownCommand, Typed: typed}.because("there is no /%s", typed)
}

func unknownOption(command Command, typed string) error {
	return CommandError{Problem: UnknownOption, Typed: typed}.because("/%s has no option %q", command.Name, typed)
}

func badValue(option Option, typed string) CommandError {
	return CommandError{Problem: BadValue, Option: option, Typed: typed}
}

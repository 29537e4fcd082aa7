package discordsim

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// commandData checks an invocation as Discord's client would, and encodes it.
func (s *Sim) commandData(c *channel, command Command, invocation Invocation) (wireInteractionData, error) {
	path := strings.Fields(command.DefaultName)
	data := wireInteractionData{ID: encode(command.id), Name: path[0], Type: slashCommand, Guild: command.Guild}
	typed := map[string]string{}
	for name, text := range invocation.Options {
		option, known := command.option(name)
		if !known {
			return data, unknownOption(command, name)
		}
		typed[option.DefaultName] = strings.TrimSpace(text)
	}
	completing := invocation.Focused != ""
	focused, _ := command.option(invocation.Focused)
	if completing && !focused.Autocomplete {
		return data, CommandError{Problem: NoAutocomplete}.because("option %q has no autocomplete", invocation.Focused)
	}
	for _, option := range command.Options {
		text := typed[option.DefaultName]
		argument := wireArgument{Name: option.DefaultName, Type: option.Type}
		var err error
		switch {
		case option.DefaultName == focused.DefaultName:
			argument.Value, argument.Focused = encode(text), true
		case text != "":
			argument.Value, err = s.argumentValue(c, option, text, &data.Resolved)
		case option.Required:
			err = CommandError{Problem: MissingOption, Option: option}.because("/%s needs option %q", command.Name, option.Name)
		}
		if err != nil && !completing {
			return data, err
		}
		if err == nil && argument.Value != nil {
			data.Options = append(data.Options, argument)
		}
	}
	kind := subcommandOption
	for _, name := range slices.Backward(path[1:]) {
		data.Options, kind = []wireArgument{{Name: name, Type: kind, Options: data.Options}}, groupOption
	}
	return data, nil
}

func (s *Sim) argumentValue(c *channel, option Option, text string, resolved *wireResolved) (json.RawMessage, error) {
	if len(option.Choices) > 0 {
		i := slices.IndexFunc(option.Choices, func(choice Choice) bool {
			return choice.Value == text || Fold(choice.Name) == Fold(text)
		})
		if i < 0 {
			names := convert(option.Choices, func(choice Choice) string { return choice.Name })
			return nil, badValue(option, text).because("option %q is one of %q, not %q", option.Name, names, text)
		}
		text = option.Choices[i].Value
	}
	if option.Type == UserOption {
		user, known := s.findUser(text)
		if !known {
			return nil, badValue(option, text).because("option %q: there is no user %q", option.Name, text)
		}
		s.resolve(resolved, user, c)
		return encode(user.ID), nil
	}
	if option.Type == ChannelOption {
		return s.channelArgument(c.Guild, option, text, resolved)
	}
	if option.Type == RoleOption {
		return s.roleArgument(c.Guild, option, text, resolved)
	}
	value, fits := option.scalar(text)
	if !fits {
		return nil, badValue(option, text).because("option %q cannot be %q", option.Name, text)
	}
	return value, nil
}

// channelArgument reads an id, a mention, or a name with or without its "#".
func (s *Sim) channelArgument(guild ID, option Option, text string, resolved *wireResolved) (json.RawMessage, error) {
	name := strings.Trim(text, "<#>")
	for _, c := range s.channels {
		offered := len(option.channelKinds) == 0 || slices.Contains(option.channelKinds, c.Kind)
		if c.Guild == guild && offered && (c.ID == ID(name) || c.Name == name) {
			if resolved.Channels == nil {
				resolved.Channels = map[ID]wireChannel{}
			}
			resolved.Channels[c.ID] = s.wireChannel(c)
			return encode(c.ID), nil
		}
	}
	return nil, badValue(option, text).because("option %q offers no channel %q", option.Name, text)
}

// roleArgument reads an id, a mention, or a name with or without its "@".
func (s *Sim) roleArgument(guild ID, option Option, text string, resolved *wireResolved) (json.RawMessage, error) {
	name := strings.Trim(text, "<@&>")
	for _, role := range s.rolesIn(guild) {
		if role.ID == ID(name) || strings.EqualFold(strings.TrimPrefix(role.Name, "@"), name) {
			if resolved.Roles == nil {
				resolved.Roles = map[ID]wireRole{}
			}
			resolved.Roles[role.ID] = role.wire()
			return encode(role.ID), nil
		}
	}
	return nil, badValue(option, text).because("option %q offers no role %q", option.Name, text)
}

func (o Option) scalar(text string) (value json.RawMessage, fits bool) {
	switch o.Type {
	case StringOption:
		return encode(text), within(utf8.RuneCountInString(text), o.bounds.MinLength, o.bounds.MaxLength)
	case BooleanOption:
		truth, err := strconv.ParseBool(text)
		return encode(truth), err == nil
	case IntegerOption:
		integer, err := strconv.ParseInt(text, 10, 54)
		return encode(integer), err == nil && within(float64(integer), o.bounds.MinValue, o.bounds.MaxValue)
	case NumberOption:
		number, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return nil, false
		}
		return encode(number), within(number, o.bounds.MinValue, o.bounds.MaxValue)
	default:
		return nil, false
	}
}

// Range returns the least and the greatest value of a number. Each is nil if there is no such limit.
func (o Option) Range() (least, most *float64) { return o.bounds.MinValue, o.bounds.MaxValue }

func within[T int | float64](value T, least, most *T) bool {
	return (least == nil || value >= *least) && (most == nil || value <= *most)
}

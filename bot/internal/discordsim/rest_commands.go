package discordsim

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
)

const globalScope ID = ""

// The types of command.
const (
	slashCommand      = 1
	entryPointCommand = 4
)

var errEntryPointRemoved = refusal{
	status: http.StatusBadRequest, code: 50240,
	message: "You cannot remove this app's Entry Point command in a bulk update operation.",
}

type naming struct {
	Name                     string        `json:"name"`
	NameLocalizations        localizations `json:"name_localizations,omitempty"`
	Description              string        `json:"description"`
	DescriptionLocalizations localizations `json:"description_localizations,omitempty"`
}

type wireCommand struct {
	naming
	ID                ID                   `json:"id"`
	Application       ID                   `json:"application_id"`
	Guild             ID                   `json:"guild_id,omitempty"`
	Version           ID                   `json:"version"`
	Type              int                  `json:"type"`
	Options           []wireOption         `json:"options,omitempty"`
	Contexts          []interactionContext `json:"contexts"`
	IntegrationTypes  []int                `json:"integration_types,omitempty"`
	MemberPermissions json.RawMessage      `json:"default_member_permissions,omitempty"`
	DMPermission      *bool                `json:"dm_permission,omitempty"`
	Handler           int                  `json:"handler,omitempty"`
	NSFW              bool                 `json:"nsfw"`
}

type wireOption struct {
	naming
	bounds
	Type         OptionType    `json:"type"`
	Required     bool          `json:"required,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	Choices      []wireChoice  `json:"choices,omitempty"`
	Options      []wireOption  `json:"options,omitempty"`
	ChannelTypes []ChannelKind `json:"channel_types,omitempty"`
}

type bounds struct {
	MinValue  *float64 `json:"min_value,omitempty"`
	MaxValue  *float64 `json:"max_value,omitempty"`
	MinLength *int     `json:"min_length,omitempty"`
	MaxLength *int     `json:"max_length,omitempty"`
}

// needs returns what a member must have to see the command.
func (c wireCommand) needs() Permissions {
	bits, _ := strconv.ParseUint(scalarText(c.MemberPermissions), 10, 64) // Null asks for nothing.
	return Permissions(bits)
}

func (c wireCommand) isEntryPoint() bool { return c.Type == entryPointCommand }

func (o wireOption) nests() bool { return o.Type == subcommandOption || o.Type == groupOption }

// putCommands replaces a scope's whole list. A name that stays keeps its id.
func (s *Sim) putCommands(r *call) (reply, error) {
	scope := r.id("guild_id")
	if s.guilds[scope].neverJoined {
		return reply{}, errNeverJoined
	}
	if guild, joined := s.guilds[scope]; (!joined || !guild.hasBot()) && scope != globalScope {
		return reply{}, errMissingAccess
	}
	commands, err := decode[[]wireCommand](r.body)
	if err != nil {
		return reply{}, err
	}
	if err := checkCommands(commands); err != nil {
		return reply{}, err
	}
	if _, on := s.installTypes[byUser]; !on && slices.ContainsFunc(commands, wireCommand.forUsers) {
		return reply{}, invalid("integration_types: the application has User Install off")
	}
	previous := s.commands[scope]
	if slices.ContainsFunc(previous, wireCommand.isEntryPoint) && !slices.ContainsFunc(commands, wireCommand.isEntryPoint) {
		return reply{}, errEntryPointRemoved
	}
	s.commands[scope] = convert(commands, func(command wireCommand) wireCommand {
		command.Application, command.Guild, command.Type, command.Version = s.bot.ID, scope, cmp.Or(command.Type, slashCommand), s.newID()
		command.ID = command.Version
		if needs := command.needs(); needs != 0 {
			// Discord takes a command's permissions as a number, and gives them back as a string.
			command.MemberPermissions = encode(strconv.FormatUint(uint64(needs), 10))
		}
		if i := slices.IndexFunc(previous, func(old wireCommand) bool { return old.Name == command.Name }); i >= 0 {
			command.ID = previous[i].ID
		}
		return command
	})
	return ok(s.commands[scope]), nil
}

// listCommands gives translations only when asked to, as Discord does.
func (s *Sim) listCommands(r *call) (reply, error) {
	commands := append([]wireCommand{}, s.commands[globalScope]...)
	if r.URL.Query().Get("with_localizations") != "true" {
		for i := range commands {
			commands[i].NameLocalizations, commands[i].DescriptionLocalizations = nil, nil
		}
	}
	return ok(commands), nil
}

package discordsim

import (
	"encoding/json"
)

type interactionContext int

const (
	guildContext   interactionContext = 0
	botDMContext   interactionContext = 1
	friendsContext interactionContext = 2
)

func (c Channel) context() interactionContext {
	switch {
	case c.amongFriends():
		return friendsContext
	case c.Kind == DM:
		return botDMContext
	default:
		return guildContext
	}
}

type wireInteraction struct {
	ID              ID                  `json:"id"`
	Application     ID                  `json:"application_id"`
	Type            interactionKind     `json:"type"`
	Token           string              `json:"token"`
	Version         int                 `json:"version"`
	Data            wireInteractionData `json:"data"`
	Context         interactionContext  `json:"context"`
	Guild           ID                  `json:"guild_id,omitempty"`
	GuildLocale     string              `json:"guild_locale,omitempty"`
	ChannelID       ID                  `json:"channel_id"`
	Channel         wireChannel         `json:"channel"`
	Member          *wireMember         `json:"member,omitempty"`
	User            *wireUser           `json:"user,omitempty"`
	Locale          string              `json:"locale"`
	Message         *wireMessage        `json:"message,omitempty"`
	AppPermissions  Permissions         `json:"app_permissions,string"`
	Owners          wireOwners          `json:"authorizing_integration_owners"`
	PartialGuild    *wirePartialGuild   `json:"guild,omitempty"`
	Entitlements    emptyList           `json:"entitlements"`
	AttachmentLimit int                 `json:"attachment_size_limit"`
	undocumented
}

type wireInteractionData struct {
	// ID is a command's snowflake, or a component's number.
	ID       json.RawMessage `json:"id,omitempty"`
	Name     string          `json:"name,omitempty"`
	Type     int             `json:"type,omitempty"`
	Guild    ID              `json:"guild_id,omitempty"`
	Options  []wireArgument  `json:"options,omitempty"`
	Resolved wireResolved    `json:"resolved,omitzero"`

	CustomID      string `json:"custom_id,omitempty"`
	ComponentType int    `json:"component_type,omitempty"`
}

type wireArgument struct {
	Name    string          `json:"name"`
	Type    OptionType      `json:"type"`
	Value   json.RawMessage `json:"value,omitempty"`
	Options []wireArgument  `json:"options,omitempty"`
	Focused bool            `json:"focused,omitempty"`
}

type wireResolved struct {
	Users    map[ID]*wireUser   `json:"users,omitempty"`
	Members  map[ID]*wireMember `json:"members,omitempty"`
	Channels map[ID]wireChannel `json:"channels,omitempty"`
	Roles    map[ID]wireRole    `json:"roles,omitempty"`
}

func (s *Sim) resolve(r *wireResolved, user User, c *channel) {
	if r.Users == nil {
		r.Users, r.Members = map[ID]*wireUser{}, map[ID]*wireMember{}
	}
	r.Users[user.ID] = user.wire()
	if c.Guild != "" {
		// A resolved member comes without its user.
		r.Members[user.ID] = s.interactingMember(user, c.Guild)
		r.Members[user.ID].User = nil
	}
}

func (s *Sim) wireInteraction(c *channel, i *interaction, data wireInteractionData) wireInteraction {
	wire := wireInteraction{
		ID: i.id, Application: s.bot.ID, Type: i.kind, Token: i.token, Version: 1, Data: data,
		Context: c.context(), Guild: c.Guild, GuildLocale: s.guilds[c.Guild].Locale,
		ChannelID: c.ID, Channel: s.wireChannel(c), Locale: i.user.Locale,
		AppPermissions: s.reportedPermissions(c), Owners: i.owners, AttachmentLimit: maxFileBytes,
	}
	if c.Guild == "" {
		wire.User = i.user.wire()
	} else {
		wire.Member = s.interactingMember(i.user, c.Guild)
		wire.PartialGuild = &wirePartialGuild{ID: c.Guild, Locale: wire.GuildLocale}
	}
	return wire
}

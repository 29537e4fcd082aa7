package discord

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/bwmarrin/discordgo"
)

var errMalformedInteraction = errors.New("the interaction is incomplete or of an unknown type")

// wireInteraction holds values where discordgo has pointers and interfaces,
// so a missing part cannot cause a panic.
type wireInteraction struct {
	ID             string                    `json:"id"`
	ApplicationID  string                    `json:"application_id"`
	Token          string                    `json:"token"`
	Type           discordgo.InteractionType `json:"type"`
	GuildID        string                    `json:"guild_id"`
	ChannelID      string                    `json:"channel_id"`
	Channel        wireChannel               `json:"channel"`
	Member         wireMember                `json:"member"`
	User           wireUser                  `json:"user"`
	Locale         string                    `json:"locale"`
	GuildLocale    string                    `json:"guild_locale"`
	AppPermissions Permissions               `json:"app_permissions,string"`
	Message        wireMessage               `json:"message"`
	Data           wireData                  `json:"data"`
}

type wireChannel struct {
	ID   string                `json:"id"`
	Type discordgo.ChannelType `json:"type"`
	// ParentID is a thread's channel, or a channel's category.
	ParentID string `json:"parent_id"`
}

type wireMember struct {
	User        wireUser    `json:"user"`
	Nick        string      `json:"nick"`
	Permissions Permissions `json:"permissions,string"`
}

type wireUser struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

type wireMessage struct {
	ID    string                 `json:"id"`
	Flags discordgo.MessageFlags `json:"flags"`
}

type wireData struct {
	CustomID string       `json:"custom_id"`
	Name     string       `json:"name"`
	Options  []wireOption `json:"options"`
	Resolved struct {
		Users   map[string]wireUser   `json:"users"`
		Members map[string]wireMember `json:"members"`
	} `json:"resolved"`
}

type wireOption struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []wireOption                           `json:"options"`
}

var kinds = map[discordgo.InteractionType]Kind{
	discordgo.InteractionApplicationCommand:             KindCommand,
	discordgo.InteractionApplicationCommandAutocomplete: KindAutocomplete,
	discordgo.InteractionMessageComponent:               KindButton,
}

func decodeInteraction(data []byte) (*Interaction, error) {
	var wire wireInteraction
	if err := json.Unmarshal(data, &wire); err != nil {
		return nil, err
	}
	interaction := &Interaction{
		ID:                wire.ID,
		Kind:              kinds[wire.Type],
		GuildID:           wire.GuildID,
		ChannelID:         cmp.Or(wire.ChannelID, wire.Channel.ID),
		InThread:          (&discordgo.Channel{Type: wire.Channel.Type}).IsThread(),
		User:              cmp.Or(wire.Member.User, wire.User).named(wire.Member.Nick),
		Locale:            wire.Locale,
		GuildLocale:       wire.GuildLocale,
		AppPermissions:    wire.AppPermissions,
		MemberPermissions: wire.Member.Permissions,
		Command:           wire.Data.Name,
		Options:           Options{values: map[string]string{}, users: wire.Data.users()},
		CustomID:          wire.Data.CustomID,
		MessageID:         wire.Message.ID,
		MessagePrivate:    wire.Message.Flags&discordgo.MessageFlagsEphemeral != 0,
		answer:            newAnswer(wire.ApplicationID, wire.ID, wire.Token),
	}
	if interaction.InThread {
		interaction.ParentID = wire.Channel.ParentID
	}
	interaction.readOptions(wire.Data.Options)
	if wire.Token == "" || wire.ApplicationID == "" || !interaction.complete() {
		return nil, errMalformedInteraction
	}
	return interaction, nil
}

func (i *Interaction) complete() bool {
	if i.ID == "" || i.Kind == 0 || i.ChannelID == "" || i.User.ID == "" {
		return false
	}
	if i.Kind == KindButton {
		return i.CustomID != "" && i.MessageID != ""
	}
	return i.Command != ""
}

func (i *Interaction) readOptions(options []wireOption) {
	for _, option := range options {
		if option.Type == discordgo.ApplicationCommandOptionSubCommand || option.Type == discordgo.ApplicationCommandOptionSubCommandGroup {
			i.Command += " " + option.Name
			i.readOptions(option.Options)
			continue
		}
		i.Options.values[option.Name] = option.text()
		if option.Focused {
			i.Focused = option.Name
		}
	}
}

func (o wireOption) text() string {
	var text string
	if json.Unmarshal(o.Value, &text) != nil {
		return string(o.Value)
	}
	return text
}

func (d wireData) users() map[string]User {
	users := make(map[string]User, len(d.Resolved.Users))
	for id, user := range d.Resolved.Users {
		users[id] = user.named(d.Resolved.Members[id].Nick)
	}
	return users
}

func (u wireUser) named(nick string) User {
	return User{ID: u.ID, Name: cmp.Or(nick, u.GlobalName, u.Username), Bot: u.Bot}
}

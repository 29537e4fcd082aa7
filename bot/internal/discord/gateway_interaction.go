package discord

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"
)

var errMalformedInteraction = errors.New("the interaction is incomplete or of an unknown type")

// newInteraction flattens what discordgo decoded, so that no handler meets its nil
// pointers or its accessors that panic. discordgo drops the channel, so that is read from raw.
func newInteraction(decoded discordgo.Interaction, raw []byte) (*Interaction, error) {
	member, channel := orZero(decoded.Member), gjson.GetBytes(raw, "channel")
	kind := discordgo.ChannelType(channel.Get("type").Int())
	i := &Interaction{
		ID:                decoded.ID,
		Type:              decoded.Type,
		GuildID:           decoded.GuildID,
		ChannelID:         cmp.Or(decoded.ChannelID, channel.Get("id").Str),
		InThread:          (&discordgo.Channel{Type: kind}).IsThread(),
		InPublicThread:    kind == discordgo.ChannelTypeGuildPublicThread || kind == discordgo.ChannelTypeGuildNewsThread,
		CanHaveThreads:    kind == discordgo.ChannelTypeGuildText || kind == discordgo.ChannelTypeGuildNews,
		User:              newUser(cmp.Or(member.User, decoded.User), member.Nick),
		Locale:            string(decoded.Locale),
		GuildLocale:       string(orZero(decoded.GuildLocale)),
		AppPermissions:    decoded.AppPermissions,
		MemberPermissions: member.Permissions,
		MemberRoles:       member.Roles,
		answer:            newAnswer(&discordgo.Interaction{ID: decoded.ID, AppID: decoded.AppID, Token: decoded.Token}),
	}
	owners := gjson.GetBytes(raw, "authorizing_integration_owners")
	i.AmongFriends = decoded.Context == discordgo.InteractionContextPrivateChannel
	i.ByUserInstall = owners.Get("1").Exists() && !owners.Get("0").Exists()
	if i.InThread {
		i.ParentID = channel.Get("parent_id").Str
	}
	switch data := decoded.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		i.Command, i.Options = data.Name, Options{values: map[string]string{}, users: resolvedUsers(orZero(data.Resolved))}
		i.readOptions(data.Options)
	case discordgo.MessageComponentInteractionData:
		message := orZero(decoded.Message)
		i.CustomID, i.MessageID, i.MessagePrivate = data.CustomID, message.ID, message.Flags&discordgo.MessageFlagsEphemeral != 0
		i.MessageWritten = *cmp.Or(message.EditedTimestamp, &message.Timestamp)
	}
	if decoded.Token == "" || decoded.AppID == "" || !i.complete() {
		return nil, errMalformedInteraction
	}
	return i, nil
}

func (i *Interaction) complete() bool {
	if i.ID == "" || i.ChannelID == "" || i.User.ID == "" {
		return false
	}
	return i.Command != "" || i.CustomID != "" && i.MessageID != ""
}

func (i *Interaction) readOptions(options []*discordgo.ApplicationCommandInteractionDataOption) {
	for _, option := range options {
		if option == nil {
			continue
		}
		if option.Type == discordgo.ApplicationCommandOptionSubCommand || option.Type == discordgo.ApplicationCommandOptionSubCommandGroup {
			i.Command += " " + option.Name
			i.readOptions(option.Options)
			continue
		}
		i.Options.values[option.Name] = optionText(option)
		if option.Focused {
			i.Focused = option.Name
		}
	}
}

// optionText returns an option's value as text. It looks at the type of the value and not of
// the option, since a number that is still being typed comes as a string.
func optionText(option *discordgo.ApplicationCommandInteractionDataOption) string {
	switch value := option.Value.(type) {
	case string:
		return value
	case bool:
		return strconv.FormatBool(value)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return ""
}

func resolvedUsers(resolved discordgo.ApplicationCommandInteractionDataResolved) map[string]User {
	users := make(map[string]User, len(resolved.Users))
	for id, user := range resolved.Users {
		users[id] = newUser(user, orZero(resolved.Members[id]).Nick)
	}
	return users
}

func newUser(user *discordgo.User, nick string) User {
	if user == nil {
		return User{}
	}
	return User{ID: user.ID, Name: cmp.Or(nick, user.DisplayName()), Username: user.Username, Bot: user.Bot}
}

package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"
)

// serverLayout is the part of a server that says where the bot may post. It travels
// in a field that discordgo doesn't know, so it is decoded only when the bot joins.
// Each list is rebuilt, which turns a null in it into an empty object.
const serverLayout = `{id,preferred_locale,system_channel_id,"roles":roles.#.{id,permissions},` +
	`"members":members.#.{roles,"user":{user.id}},` +
	`"channels":channels.#.{id,type,position,"permission_overwrites":permission_overwrites.#.{id,type,allow,deny}}}`

// JoinedServer is a server that has just added the bot.
type JoinedServer struct {
	ID, Locale string
	// Writable lists the text channels that the bot may post in: the system channel
	// first, and then from the top down.
	Writable []string
}

// newJoinedServer reads a GUILD_CREATE that was cut down to [usedEvents].
func newJoinedServer(raw []byte, botID string) (JoinedServer, error) {
	var guild discordgo.Guild
	state := discordgo.NewState()
	if err := errors.Join(json.Unmarshal([]byte(gjson.GetBytes(raw, "layout").Raw), &guild), state.GuildAdd(&guild)); err != nil {
		return JoinedServer{}, err
	}
	joined := JoinedServer{ID: guild.ID, Locale: guild.PreferredLocale}
	slices.SortStableFunc(guild.Channels, func(a, b *discordgo.Channel) int { return cmp.Compare(a.Position, b.Position) })
	for _, channel := range guild.Channels {
		channel.GuildID = guild.ID // Discord leaves it out here.
		granted, err := state.UserChannelPermissions(botID, channel.ID)
		switch {
		case err != nil, channel.ID == "", channel.Type != discordgo.ChannelTypeGuildText:
		case !Permits(granted, discordgo.PermissionViewChannel|discordgo.PermissionSendMessages):
		case channel.ID == guild.SystemChannelID:
			joined.Writable = slices.Insert(joined.Writable, 0, channel.ID)
		default:
			joined.Writable = append(joined.Writable, channel.ID)
		}
	}
	return joined, nil
}

package discord

import (
	"slices"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

// User is a person or a bot.
type User struct {
	ID string
	// Name is the nickname, else the global name, else the username.
	Name string
	// Username is the account's unique name, which Discord keeps to ASCII.
	Username string
	Bot      bool
}

// Interaction is a command, an autocomplete request or a tap. It must be
// answered before its handler returns.
type Interaction struct {
	ID   string
	Type discordgo.InteractionType
	// GuildID is empty outside a server.
	GuildID, ChannelID string
	InThread           bool
	// InPublicThread is false in a private thread, which only its members see.
	InPublicThread bool
	// CanHaveThreads says that the channel is of a kind whose messages can start one.
	CanHaveThreads bool
	// AmongFriends says that the channel is a DM between people, or a group DM.
	AmongFriends bool
	// ByUserInstall says that only someone's own install of the application allows this.
	ByUserInstall bool
	// ParentID is a thread's channel.
	ParentID                          string
	User                              User
	Locale, GuildLocale               string
	AppPermissions, MemberPermissions int64
	// MemberRoles leaves out @everyone.
	MemberRoles []string

	// Command is in default names, with its subcommand: "quarto start".
	Command string
	Options Options
	// Focused names the option being typed, in an autocomplete request.
	Focused string

	// CustomID, MessageID and MessagePrivate describe a tapped button.
	CustomID, MessageID string
	MessagePrivate      bool
	// MessageWritten is when that message was posted, or last edited, by Discord's clock.
	MessageWritten time.Time

	// Busy says that too much is under way: the answer must cost next to nothing.
	Busy bool

	// Behind a pointer, the token stays out of a printed Interaction.
	answer *answer
}

// Channel returns where the interaction happened.
func (i *Interaction) Channel() Channel {
	return Channel{ServerID: i.GuildID, ID: i.ChannelID}
}

// HasRole reports whether the user has a role in the interaction's server.
func (i *Interaction) HasRole(role string) bool {
	return role != "" && (role == i.GuildID || slices.Contains(i.MemberRoles, role))
}

// Options are the values given to a command. An absent one reads as zero.
type Options struct {
	values map[string]string
	users  map[string]User
}

// String returns an option as text, whatever its type.
func (o Options) String(name string) string {
	return o.values[name]
}

// Has reports whether an option was given.
func (o Options) Has(name string) bool {
	_, given := o.values[name]
	return given
}

// Bool returns a boolean option.
func (o Options) Bool(name string) bool {
	return o.values[name] == "true"
}

// Int returns an integer option.
func (o Options) Int(name string) int {
	number, _ := strconv.Atoi(o.values[name])
	return number
}

// User returns a user option, and whether it was given.
func (o Options) User(name string) (User, bool) {
	user, ok := o.users[o.values[name]]
	return user, ok
}

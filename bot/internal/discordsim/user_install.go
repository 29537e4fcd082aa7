package discordsim

import (
	"cmp"
	"net/http"
	"slices"
)

// maxUserFollowUps is how many follow-ups an interaction gets where only a user has installed the application.
const maxUserFollowUps = 5

var (
	errTooManyFollowUps = botsMistake(http.StatusBadRequest, 40094, "This interaction has hit the maximum number of follow up messages")
	errNeverJoined      = botsMistake(http.StatusForbidden, 50001, "Missing Access: the bot was never a member here")
)

// AddFriendsDM opens a DM between two people. The bot has no channel route there.
func (s *Sim) AddFriendsDM(one, other User) Channel {
	return s.addChannel(Channel{Kind: DM, Recipient: one.ID, Friend: other.ID})
}

// AddGroupDM opens a DM that every user is in, and the bot is not.
func (s *Sim) AddGroupDM(name string) Channel {
	return s.addChannel(Channel{Kind: GroupDM, Name: name})
}

// AddGuildWithoutApp adds a server where only those who have the application see its commands.
func (s *Sim) AddGuildWithoutApp(guild Guild) Guild {
	guild.withoutApp = true
	return s.AddCommandsOnly(guild)
}

func (c Channel) amongFriends() bool { return c.Friend != "" || c.Kind == GroupDM }

func (s *Sim) hasBot(c *channel) bool { return !c.amongFriends() && s.guilds[c.Guild].hasBot() }

func (g Guild) hidesRepliesTo(user User) bool {
	return g.withoutApp && g.BansExternalApps && user.Granted&UseExternalApps == 0
}

// installer returns the user's id if they have the application.
func (u User) installer() ID {
	if !u.HasApp {
		return ""
	}
	return u.ID
}

// wireOwners names the installs that allow an interaction. Guild is "0" in the bot's DM.
type wireOwners struct {
	Guild ID `json:"0,omitempty"`
	User  ID `json:"1,omitempty"`
}

func (s *Sim) owners(c *channel, installer ID) wireOwners {
	if c.amongFriends() || s.guilds[c.Guild].withoutApp {
		return wireOwners{User: installer}
	}
	return wireOwners{cmp.Or(c.Guild, "0"), installer}
}

// The numbers of the ways to install, in a command.
const guildInstall, userInstall = 0, 1

func (c wireCommand) forUsers() bool { return slices.Contains(c.IntegrationTypes, userInstall) }

func (c wireCommand) offeredTo(owners wireOwners, context interactionContext) bool {
	forGuilds := c.IntegrationTypes == nil || slices.Contains(c.IntegrationTypes, guildInstall)
	installed := forGuilds && owners.Guild != "" || c.forUsers() && owners.User != ""
	return installed && (c.Contexts == nil || slices.Contains(c.Contexts, context))
}

package discordsim

import "cmp"

// Guild is a server.
type Guild struct {
	ID     ID
	Name   string
	Locale string
	// Owner has every permission, and ranks above every role. It may be empty.
	Owner ID
	// SystemChannel is where Discord greets new members, if anywhere.
	SystemChannel ID
	// ShowsAllCommands overrides the permissions that commands ask of members,
	// as a server's settings can.
	ShowsAllCommands bool
	// BansExternalApps takes [UseExternalApps] from members who aren't granted it.
	BansExternalApps bool

	left, unavailable, commandsOnly bool
	// neverJoined says that the bot has no reason to think itself a member.
	neverJoined bool
	// withoutApp says that the server hasn't even the commands.
	withoutApp bool
}

func (g Guild) owner() ID { return cmp.Or(g.Owner, g.ID) }

func (g Guild) serves() bool { return !g.left && !g.unavailable }

func (g Guild) hasBot() bool { return !g.left && !g.commandsOnly }

// AddGuild puts the bot in a server. It fills in a missing id or locale, and returns the server.
func (s *Sim) AddGuild(guild Guild) Guild {
	s.mu.Lock()
	defer s.unlockAndNotify()
	before, known := s.guilds[guild.ID]
	guild.commandsOnly, guild.neverJoined, guild.withoutApp = false, false, false
	guild = s.keepGuild(guild)
	s.dispatch(s.guildCreate(guild, !known || !before.hasBot()))
	return guild
}

// AddCommandsOnly installs the commands in a server, without the bot. Its interactions
// arrive, but no other event does, and its channels refuse the bot.
func (s *Sim) AddCommandsOnly(guild Guild) Guild {
	s.mu.Lock()
	defer s.mu.Unlock()
	before, known := s.guilds[guild.ID]
	guild.commandsOnly, guild.neverJoined = true, !known || before.neverJoined
	return s.keepGuild(guild)
}

func (s *Sim) keepGuild(guild Guild) Guild {
	if guild.ID == "" {
		guild.ID = s.newID()
	}
	guild.Locale = cmp.Or(guild.Locale, defaultLocale)
	s.guilds[guild.ID] = guild
	return guild
}

// RemoveBot takes the bot out of a server. [Sim.AddGuild] brings it back.
func (s *Sim) RemoveBot(guild Guild) {
	guild.left = true
	s.loseGuild(guild)
}

// MakeUnavailable starts an outage of one server, which [Sim.AddGuild] ends.
func (s *Sim) MakeUnavailable(guild Guild) {
	guild.unavailable = true
	s.loseGuild(guild)
}

func (s *Sim) loseGuild(guild Guild) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	guild.neverJoined = s.guilds[guild.ID].neverJoined
	s.guilds[guild.ID] = guild
	if guild.left {
		delete(s.commands, guild.ID)
	}
	s.dispatch(guildDelete(guild))
}

package discordsim

import "cmp"

// Guild is a server that the bot has joined.
type Guild struct {
	ID     ID
	Name   string
	Locale string
	// ShowsAllCommands overrides the permissions that commands ask of members,
	// as a server's settings can.
	ShowsAllCommands bool

	left, unavailable bool
}

func (g Guild) serves() bool { return !g.left && !g.unavailable }

// AddGuild fills in a missing id or locale and returns the server.
func (s *Sim) AddGuild(guild Guild) Guild {
	s.mu.Lock()
	defer s.unlockAndNotify()
	if guild.ID == "" {
		guild.ID = s.newID()
	}
	guild.Locale = cmp.Or(guild.Locale, defaultLocale)
	s.guilds[guild.ID] = guild
	s.dispatch(s.guildCreate(guild))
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
	s.guilds[guild.ID] = guild
	if guild.left {
		delete(s.commands, guild.ID)
	}
	s.dispatch(guildDelete(guild))
}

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
	s.dispatch(guildCreate(guild))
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

func guildDelete(guild Guild) event {
	data := wireGuild{ID: guild.ID, Unavailable: guild.unavailable}
	return event{name: "GUILD_DELETE", guild: guild.ID, intent: intentGuilds, data: encode(data)}
}

type wireGuild struct {
	ID          ID     `json:"id"`
	Name        string `json:"name,omitempty"`
	Locale      string `json:"preferred_locale,omitempty"`
	Unavailable bool   `json:"unavailable,omitempty"`
}

func guildCreate(guild Guild) event {
	data := wireGuild{ID: guild.ID, Name: guild.Name, Locale: guild.Locale}
	return event{name: "GUILD_CREATE", guild: guild.ID, intent: intentGuilds, data: encode(data)}
}

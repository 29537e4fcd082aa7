package discordsim

import "cmp"

// Guild is a server that the bot has joined.
type Guild struct {
	ID     ID
	Name   string
	Locale string
}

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

type wireGuild struct {
	ID          ID     `json:"id"`
	Name        string `json:"name,omitempty"`
	Locale      string `json:"preferred_locale,omitempty"`
	Unavailable bool   `json:"unavailable"`
}

func guildCreate(guild Guild) event {
	data := wireGuild{ID: guild.ID, Name: guild.Name, Locale: guild.Locale}
	return event{name: "GUILD_CREATE", guild: guild.ID, intent: intentGuilds, data: encode(data)}
}

package discordsim

import "time"

// wireUnavailableGuild has no "unavailable" when the bot was removed.
type wireUnavailableGuild struct {
	ID          ID   `json:"id"`
	Unavailable bool `json:"unavailable,omitempty"`
}

func guildDelete(guild Guild) event {
	data := wireUnavailableGuild{ID: guild.ID, Unavailable: guild.unavailable}
	return event{name: "GUILD_DELETE", guild: guild.ID, intent: intentGuilds, data: encode(data)}
}

// wirePartialGuild is the server inside an interaction.
type wirePartialGuild struct {
	ID       ID        `json:"id"`
	Locale   string    `json:"locale"`
	Features emptyList `json:"features"`
}

type wireGuild struct {
	ID     ID     `json:"id"`
	Name   string `json:"name"`
	Locale string `json:"preferred_locale"`
	Owner  ID     `json:"owner_id"`
	// Unavailable is left out when the bot joins.
	Unavailable   *bool         `json:"unavailable,omitempty"`
	Joined        time.Time     `json:"joined_at"`
	SystemChannel *ID           `json:"system_channel_id"`
	Large         bool          `json:"large"`
	MemberCount   int           `json:"member_count"`
	Members       []*wireMember `json:"members"`
	Roles         []wireRole    `json:"roles"`
	Channels      []wireChannel `json:"channels"`
	Threads       []wireChannel `json:"threads"`

	AFKTimeout         int  `json:"afk_timeout"`
	VerificationLevel  int  `json:"verification_level"`
	Notifications      int  `json:"default_message_notifications"`
	ContentFilter      int  `json:"explicit_content_filter"`
	MFALevel           int  `json:"mfa_level"`
	NSFWLevel          int  `json:"nsfw_level"`
	PremiumTier        int  `json:"premium_tier"`
	SystemChannelFlags int  `json:"system_channel_flags"`
	ProgressBar        bool `json:"premium_progress_bar_enabled"`

	Icon            null `json:"icon"`
	Splash          null `json:"splash"`
	DiscoverySplash null `json:"discovery_splash"`
	Banner          null `json:"banner"`
	Description     null `json:"description"`
	Application     null `json:"application_id"`
	VanityCode      null `json:"vanity_url_code"`
	AFKChannel      null `json:"afk_channel_id"`
	RulesChannel    null `json:"rules_channel_id"`
	UpdatesChannel  null `json:"public_updates_channel_id"`
	AlertsChannel   null `json:"safety_alerts_channel_id"`
	Incidents       null `json:"incidents_data"`

	Emojis      emptyList `json:"emojis"`
	Stickers    emptyList `json:"stickers"`
	Features    emptyList `json:"features"`
	VoiceStates emptyList `json:"voice_states"`
	Presences   emptyList `json:"presences"`
	Stages      emptyList `json:"stage_instances"`
	Events      emptyList `json:"guild_scheduled_events"`
	Sounds      emptyList `json:"soundboard_sounds"`
	undocumented
}

type wireRole struct {
	ID          ID          `json:"id"`
	Name        string      `json:"name"`
	Permissions Permissions `json:"permissions,string"`
	Position    int         `json:"position"`
	Color       int         `json:"color"`
	Colors      wireColors  `json:"colors"`
	Flags       int         `json:"flags"`
	Hoist       bool        `json:"hoist"`
	Managed     bool        `json:"managed"`
	Mentionable bool        `json:"mentionable"`
	Icon        null        `json:"icon"`
	Emoji       null        `json:"unicode_emoji"`
}

type wireColors struct {
	Primary   int  `json:"primary_color"`
	Secondary null `json:"secondary_color"`
	Tertiary  null `json:"tertiary_color"`
}

func (r Role) wire() wireRole {
	return wireRole{ID: r.ID, Name: r.Name, Permissions: r.Permissions, Position: r.Position, Managed: r.Managed}
}

// guildCreate lists only the bot as a member, since the others need a privileged intent.
func (s *Sim) guildCreate(guild Guild, joins bool) event {
	data := wireGuild{
		ID: guild.ID, Name: guild.Name, Locale: guild.Locale, Owner: guild.owner(), Joined: guild.ID.created(),
		MemberCount: len(s.users), Members: []*wireMember{s.wireMember(s.bot, guild.ID)},
		Roles:    convert(s.rolesIn(guild.ID), Role.wire),
		Channels: []wireChannel{}, Threads: []wireChannel{},
	}
	if !joins {
		data.Unavailable = new(false)
	}
	if guild.SystemChannel != "" {
		data.SystemChannel = &guild.SystemChannel
	}
	for _, id := range s.channelsOf[guild.ID] {
		switch c := s.channels[id]; {
		case c == nil || c.archived:
		case c.Kind == Thread:
			data.Threads = append(data.Threads, s.wireChannel(c))
		default:
			data.Channels = append(data.Channels, s.wireChannel(c))
		}
	}
	return event{name: "GUILD_CREATE", guild: guild.ID, intent: intentGuilds, data: encode(data)}
}

package discordsim

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

const defaultLocale = "en-US"

// User is a person or a bot, and a member of every server.
type User struct {
	ID     ID
	Name   string // the global display name; the username is its lower case
	Nick   string // the name in servers, if it differs
	Locale string // such as "en-US" or "fr"
	Bot    bool
	// HasApp says that the user has added the application to their account.
	HasApp bool
	// Granted is what the user may do in servers, beyond [DefaultPermissions] and their roles.
	Granted Permissions
}

// AddUser fills in a missing id or locale and returns the user. Adding a known
// id replaces that user, which is how a name or a language changes.
func (s *Sim) AddUser(user User) User {
	s.mu.Lock()
	defer s.unlockAndNotify()
	if user.ID == "" {
		user.ID = s.newID()
	}
	user.Locale = cmp.Or(user.Locale, defaultLocale)
	if i, known := s.userIndex[user.ID]; known {
		s.users[i] = user
		return user
	}
	s.userIndex[user.ID] = len(s.users)
	s.users = append(s.users, user)
	return user
}

// Users lists everyone in the order added, starting with the bot.
func (s *Sim) Users() []User {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.users)
}

func (s *Sim) user(id ID) (User, bool) {
	i, known := s.userIndex[id]
	if !known {
		return User{}, false
	}
	return s.users[i], true
}

// findUser reads an id, a mention, or a name with or without its "@".
func (s *Sim) findUser(text string) (User, bool) {
	if user, known := s.user(ID(strings.Trim(text, "<@!>"))); known {
		return user, true
	}
	name := strings.TrimPrefix(text, "@")
	for _, user := range s.users {
		if strings.EqualFold(user.Name, name) || user.Nick != "" && strings.EqualFold(user.Nick, name) {
			return user, true
		}
	}
	return User{}, false
}

type wireUser struct {
	ID            ID      `json:"id"`
	Username      string  `json:"username"`
	Discriminator string  `json:"discriminator"`
	GlobalName    *string `json:"global_name"`
	Bot           bool    `json:"bot,omitempty"`
	PublicFlags   int     `json:"public_flags"`
	Avatar        null    `json:"avatar"`
	Decoration    null    `json:"avatar_decoration_data"`
	Collectibles  null    `json:"collectibles"`
	PrimaryGuild  null    `json:"primary_guild"`
}

type wireMember struct {
	User *wireUser `json:"user,omitempty"`
	Nick *string   `json:"nick"`
	// Permissions come only inside an interaction.
	Permissions   Permissions `json:"permissions,string,omitempty"`
	Roles         []ID        `json:"roles"`
	Joined        time.Time   `json:"joined_at"`
	Flags         int         `json:"flags"`
	Deaf          bool        `json:"deaf"`
	Mute          bool        `json:"mute"`
	Pending       bool        `json:"pending"`
	Avatar        null        `json:"avatar"`
	Banner        null        `json:"banner"`
	BoostingSince null        `json:"premium_since"`
	TimedOutUntil null        `json:"communication_disabled_until"`
}

func (u User) wire() *wireUser {
	if u.Bot {
		return &wireUser{ID: u.ID, Username: u.Name, Discriminator: "0001", Bot: true}
	}
	username := strings.ToLower(strings.ReplaceAll(u.Name, " ", "_"))
	return &wireUser{ID: u.ID, Username: username, Discriminator: "0", GlobalName: &u.Name}
}

func (s *Sim) wireMember(u User, guild ID) *wireMember {
	member := &wireMember{User: u.wire(), Roles: convert(s.rolesOf(u.ID, guild), func(role Role) ID { return role.ID }), Joined: u.ID.created()}
	if u.Nick != "" {
		member.Nick = &u.Nick
	}
	return member
}

// interactingMember is a member inside an interaction, which alone tells their permissions.
func (s *Sim) interactingMember(u User, guild ID) *wireMember {
	member := s.wireMember(u, guild)
	member.Permissions = s.permissionsOf(u, guild)
	return member
}

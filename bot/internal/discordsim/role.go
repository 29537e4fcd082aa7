package discordsim

import "slices"

// Role is a role of a server. Its permissions show in interactions, and don't change
// what the bot may post, which [Sim.SetPermissions] decides.
type Role struct {
	ID, Guild ID
	Name      string
	// Position is its rank. @everyone has 0, and of two equals the older is the higher.
	Position    int
	Permissions Permissions
	// Managed says that an integration owns the role, so that nobody can give it.
	Managed bool
}

type memberKey struct{ guild, user ID }

type membership struct {
	roles []ID
	left  bool
}

// allPermissions is what an owner or an administrator has.
const allPermissions Permissions = 1<<53 - 1

// AddRole fills in a missing id and returns the role. With no position, it goes above
// the others. Adding a known id replaces that role.
func (s *Sim) AddRole(guild Guild, role Role) Role {
	s.mu.Lock()
	defer s.unlockAndNotify()
	if role.Guild = guild.ID; role.ID == "" {
		role.ID = s.newID()
	}
	s.removeRole(role)
	if role.Position == 0 {
		for _, other := range s.rolesIn(guild.ID) {
			role.Position = max(role.Position, other.Position+1)
		}
	}
	s.roles[guild.ID] = append(s.roles[guild.ID], role)
	return role
}

// DeleteRole deletes a role, which its members lose.
func (s *Sim) DeleteRole(role Role) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	s.removeRole(role)
}

func (s *Sim) removeRole(role Role) {
	s.roles[role.Guild] = slices.DeleteFunc(s.roles[role.Guild], func(other Role) bool { return other.ID == role.ID })
}

// Roles lists a server's roles, starting with @everyone.
func (s *Sim) Roles(guild ID) []Role {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.rolesIn(guild)
}

func (s *Sim) rolesIn(guild ID) []Role {
	if guild == "" {
		return nil
	}
	return append([]Role{{ID: guild, Guild: guild, Name: "@everyone", Permissions: DefaultPermissions}}, s.roles[guild]...)
}

// SetRole gives a user a role or takes it away, as a moderator would.
func (s *Sim) SetRole(user ID, role Role, held bool) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	s.setRole(user, role, held)
}

func (s *Sim) setRole(user ID, role Role, held bool) {
	member := s.members[memberKey{role.Guild, user}]
	member.roles = slices.DeleteFunc(member.roles, func(id ID) bool { return id == role.ID })
	if held {
		member.roles = append(member.roles, role.ID)
	}
	s.members[memberKey{role.Guild, user}] = member
}

// Leave takes a user's roles, and makes them unknown to the routes of a server's members.
func (s *Sim) Leave(user ID, guild Guild) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	s.members[memberKey{guild.ID, user}] = membership{left: true}
}

// AllowInChannel gives a role permissions in one channel. They show only in the channel's overwrites.
func (s *Sim) AllowInChannel(channelID ID, role Role, permissions Permissions) error {
	s.mu.Lock()
	defer s.unlockAndNotify()
	c, known := s.channels[channelID]
	if !known {
		return ErrNoChannel
	}
	c.roleOverwrites = append(c.roleOverwrites, wireOverwrite{Role: role.ID, Allow: permissions})
	return nil
}

// Holders lists the users who have a role, in the order that they were added.
func (s *Sim) Holders(role Role) (holders []User) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, user := range s.users {
		if slices.ContainsFunc(s.rolesOf(user.ID, role.Guild), func(held Role) bool { return held.ID == role.ID }) {
			holders = append(holders, user)
		}
	}
	return holders
}

// rolesOf leaves out @everyone, as Discord does.
func (s *Sim) rolesOf(user, guild ID) (held []Role) {
	for _, role := range s.roles[guild] {
		if slices.Contains(s.members[memberKey{guild, user}].roles, role.ID) {
			held = append(held, role)
		}
	}
	return held
}

func (s *Sim) permissionsOf(user User, guild ID) Permissions {
	permissions := DefaultPermissions | user.Granted
	for _, role := range s.rolesOf(user.ID, guild) {
		permissions |= role.Permissions
	}
	if permissions&Administrator != 0 || s.guilds[guild].Owner == user.ID {
		return allPermissions
	}
	return permissions
}

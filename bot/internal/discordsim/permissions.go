package discordsim

import "cmp"

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the simulator looks at.
const (
	Administrator         Permissions = 1 << 3
	ManageServer          Permissions = 1 << 5
	AddReactions          Permissions = 1 << 6
	ViewChannel           Permissions = 1 << 10
	SendMessages          Permissions = 1 << 11
	ManageMessages        Permissions = 1 << 13
	EmbedLinks            Permissions = 1 << 14
	AttachFiles           Permissions = 1 << 15
	ReadMessageHistory    Permissions = 1 << 16
	MentionEveryone       Permissions = 1 << 17
	ManageRoles           Permissions = 1 << 28
	ManageEvents          Permissions = 1 << 33
	CreatePublicThreads   Permissions = 1 << 35
	SendMessagesInThreads Permissions = 1 << 38
	UseExternalApps       Permissions = 1 << 50

	// DefaultPermissions is what a new server grants to everyone.
	DefaultPermissions = AddReactions | ViewChannel | SendMessages | EmbedLinks | AttachFiles |
		ReadMessageHistory | MentionEveryone | CreatePublicThreads | SendMessagesInThreads
)

// SetPermissions sets what the bot may do in a channel and its threads. Naming
// a thread sets its parent's. Replies to interactions need no permission.
func (s *Sim) SetPermissions(channelID ID, permissions Permissions) error {
	s.mu.Lock()
	defer s.unlockAndNotify()
	c, known := s.channels[channelID]
	if !known {
		return ErrNoChannel
	}
	s.permissionOwner(c).permissions = permissions
	s.channelUpdated(s.permissionOwner(c))
	return nil
}

func (s *Sim) permissionOwner(c *channel) *channel {
	return cmp.Or(s.channels[c.Parent], c)
}

func (s *Sim) botMay(c *channel, needed Permissions) bool {
	return s.hasBot(c) && s.permissionOwner(c).permissions&needed == needed
}

func (c Channel) sendPermission() Permissions {
	if c.Kind == Thread {
		return SendMessagesInThreads
	}
	return SendMessages
}

// directPermissions is all that an interaction in a DM reports, although the bot
// may post and react there.
const directPermissions = AttachFiles | EmbedLinks | MentionEveryone

func (s *Sim) reportedPermissions(c *channel) Permissions {
	if c.Guild == "" || !s.hasBot(c) {
		return directPermissions
	}
	return s.permissionOwner(c).permissions | s.permissionsOf(s.bot, c.Guild)&ManageRoles
}

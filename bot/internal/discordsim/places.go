package discordsim

import "net/http"

// directPermissions is all that an interaction in a DM reports, although the bot
// may post and react there.
const directPermissions = AttachFiles | EmbedLinks | MentionEveryone

var (
	errDMClosed = refusal{status: http.StatusForbidden, code: 50007, message: "Cannot send messages to this user"}
	errNotText  = fault(http.StatusBadRequest, 50008, "Cannot send messages in a non-text channel")
)

// AddForum adds a channel that holds no message and takes no command. Its posts
// are threads, which [Sim.AddThread] adds.
func (s *Sim) AddForum(guild Guild, name string) Channel {
	return s.addChannel(Channel{Kind: Forum, Name: name, Guild: guild.ID})
}

// CloseDM makes a DM refuse the bot's own posts, as when its user shares no
// server with the bot any more. Answers to interactions still arrive.
func (s *Sim) CloseDM(id ID) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	c, known := s.channels[id]
	if !known || c.Kind != DM {
		return ErrNoChannel
	}
	c.closed = true
	return nil
}

// refusesPosts returns why the channel takes no message from the bot, whatever its permissions.
func (c *channel) refusesPosts() error {
	switch {
	case c.locked:
		return errThreadLocked
	case c.closed:
		return errDMClosed
	case c.Kind == Forum:
		return errNotText
	}
	return nil
}

func (s *Sim) reportedPermissions(c *channel) Permissions {
	if c.Guild == "" || !s.hasBot(c) {
		return directPermissions
	}
	return s.permissionOwner(c).permissions | s.permissionsOf(s.bot, c.Guild)&ManageRoles
}

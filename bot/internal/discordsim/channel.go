package discordsim

import (
	"cmp"
	"errors"
	"slices"
)

// ErrNoChannel is returned for a channel that is deleted, unknown, or someone
// else's DM.
var ErrNoChannel = errors.New("no such channel")

// ChannelKind is Discord's channel type.
type ChannelKind int

// The kinds of channel.
const (
	TextChannel   ChannelKind = 0
	DM            ChannelKind = 1
	Voice         ChannelKind = 2
	GroupDM       ChannelKind = 3
	Announcements ChannelKind = 5
	Thread        ChannelKind = 11
	Forum         ChannelKind = 15
)

// Channel is a server's channel, a thread or a DM.
type Channel struct {
	// Private is set for a private thread.
	Private   bool
	ID        ID
	Kind      ChannelKind
	Name      string
	Guild     ID // empty for a DM
	Parent    ID // for a thread
	Recipient ID // for a DM
	Friend    ID // for a DM between two people, which the bot isn't in
}

type channel struct {
	Channel
	permissions      Permissions
	roleOverwrites   []wireOverwrite
	messages         []*Message
	archived, locked bool
	closed           bool // for a DM
}

// AddChannel adds a text channel where the bot has [DefaultPermissions].
func (s *Sim) AddChannel(guild Guild, name string) Channel {
	return s.addChannel(Channel{Kind: TextChannel, Name: name, Guild: guild.ID})
}

// AddChannelOfKind is [Sim.AddChannel] for a voice or an announcement channel.
func (s *Sim) AddChannelOfKind(guild Guild, kind ChannelKind, name string) Channel {
	return s.addChannel(Channel{Kind: kind, Name: name, Guild: guild.ID})
}

// AddPrivateThread adds a thread that only its members would see.
func (s *Sim) AddPrivateThread(parent Channel, name string) Channel {
	return s.addChannel(Channel{Kind: Thread, Private: true, Name: name, Guild: parent.Guild, Parent: parent.ID})
}

// AddThread adds a thread, which has its parent's permissions.
func (s *Sim) AddThread(parent Channel, name string) Channel {
	return s.addChannel(Channel{Kind: Thread, Name: name, Guild: parent.Guild, Parent: parent.ID})
}

// AddDM opens a DM between a user and the bot.
func (s *Sim) AddDM(user User) Channel {
	return s.addChannel(Channel{Kind: DM, Recipient: user.ID})
}

func (s *Sim) addChannel(c Channel) Channel {
	s.mu.Lock()
	defer s.unlockAndNotify()
	c.ID = s.newID()
	s.openChannel(c)
	return c
}

// RestoreChannel adds an empty channel that keeps the id it had in an earlier run.
func (s *Sim) RestoreChannel(c Channel) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	if s.channels[c.ID] == nil {
		s.openChannel(c)
	}
}

// Channels lists the channels, threads and DMs that a user can open, by rising id.
func (s *Sim) Channels(user User) []Channel {
	s.mu.Lock()
	defer s.mu.Unlock()
	var open []Channel
	for _, c := range s.channels {
		if c.admits(user.ID) {
			open = append(open, c.Channel)
		}
	}
	slices.SortFunc(open, func(a, b Channel) int { return cmp.Compare(a.ID.number(), b.ID.number()) })
	return open
}

func (s *Sim) openChannel(c Channel) *channel {
	s.channels[c.ID] = &channel{Channel: c, permissions: DefaultPermissions}
	s.channelsOf[c.Guild] = append(s.channelsOf[c.Guild], c.ID)
	return s.channels[c.ID]
}

// DeleteChannel deletes a channel and its threads, as a moderator would.
func (s *Sim) DeleteChannel(id ID) error {
	s.mu.Lock()
	defer s.unlockAndNotify()
	deleted, known := s.channels[id]
	if !known {
		return ErrNoChannel
	}
	for _, c := range s.channels {
		if c.ID != id && c.Parent != id {
			continue
		}
		for _, message := range c.messages {
			delete(s.messages, message.ID)
		}
		delete(s.channels, c.ID)
	}
	name, data := "CHANNEL_DELETE", encode(s.wireChannel(deleted))
	if deleted.Kind == Thread {
		name, data = "THREAD_DELETE", encode(deleted.stub())
	}
	s.dispatch(event{name: name, guild: deleted.Guild, intent: intentGuilds, data: data})
	return nil
}

func (c Channel) admits(user ID) bool {
	return c.Kind != DM || c.Recipient == user || c.Friend == user
}

// ThreadUnder returns the thread that was started under a message.
func (s *Sim) ThreadUnder(message ID) (Channel, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if thread, found := s.channels[message]; found {
		return thread.Channel, true
	}
	return Channel{}, false
}

// AddForum adds a channel that holds no message and takes no command. Its posts
// are threads, which [Sim.AddThread] adds.
func (s *Sim) AddForum(guild Guild, name string) Channel {
	return s.addChannel(Channel{Kind: Forum, Name: name, Guild: guild.ID})
}

package discordsim

import "errors"

// ErrNoChannel is returned for a channel that is deleted, unknown, or someone
// else's DM.
var ErrNoChannel = errors.New("no such channel")

// ChannelKind is Discord's channel type.
type ChannelKind int

// The kinds of channel.
const (
	TextChannel ChannelKind = 0
	DM          ChannelKind = 1
	Thread      ChannelKind = 11
	Forum       ChannelKind = 15
)

// Channel is a text channel, a forum, a thread or a DM with the bot.
type Channel struct {
	ID        ID
	Kind      ChannelKind
	Name      string
	Guild     ID // empty for a DM
	Parent    ID // for a thread
	Recipient ID // for a DM
}

type channel struct {
	Channel
	permissions      Permissions
	messages         []*Message
	archived, locked bool
	closed           bool // for a DM
}

// AddChannel adds a text channel where the bot has [DefaultPermissions].
func (s *Sim) AddChannel(guild Guild, name string) Channel {
	return s.addChannel(Channel{Kind: TextChannel, Name: name, Guild: guild.ID})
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
	s.channels[c.ID] = &channel{Channel: c, permissions: DefaultPermissions}
	return c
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
	name := "CHANNEL_DELETE"
	if deleted.Kind == Thread {
		name = "THREAD_DELETE"
	}
	s.dispatch(event{name: name, guild: deleted.Guild, intent: intentGuilds, data: encode(deleted.wire())})
	return nil
}

func (c Channel) admits(user ID) bool {
	return c.Kind != DM || c.Recipient == user
}

type wireChannel struct {
	ID     ID          `json:"id"`
	Type   ChannelKind `json:"type"`
	Name   string      `json:"name,omitempty"`
	Guild  ID          `json:"guild_id,omitempty"`
	Parent ID          `json:"parent_id,omitempty"`
	Thread *wireThread `json:"thread_metadata,omitempty"`
}

func (c Channel) wire() wireChannel {
	return wireChannel{ID: c.ID, Type: c.Kind, Name: c.Name, Guild: c.Guild, Parent: c.Parent}
}

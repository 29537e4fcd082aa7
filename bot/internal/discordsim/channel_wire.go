package discordsim

import (
	"slices"
	"time"
)

const threadListedMinutes = 3 * 24 * 60

// wireChannelStub is all that Discord says of a deleted thread.
type wireChannelStub struct {
	ID    ID          `json:"id"`
	Type  ChannelKind `json:"type"`
	Guild ID          `json:"guild_id,omitempty"`
	// Parent is null for a channel outside any category.
	Parent *ID `json:"parent_id"`
}

// wireChannel leaves nil the embedded parts that don't fit its kind.
type wireChannel struct {
	wireChannelStub
	Name        string      `json:"name,omitempty"`
	Flags       int         `json:"flags"`
	LastMessage *ID         `json:"last_message_id"`
	Recipients  []*wireUser `json:"recipients,omitempty"`
	*wireGuildChannel
	*wireThread
}

type wireGuildChannel struct {
	Position   int             `json:"position"`
	NSFW       bool            `json:"nsfw"`
	SlowMode   int             `json:"rate_limit_per_user"`
	Topic      null            `json:"topic"`
	Overwrites []wireOverwrite `json:"permission_overwrites"`
}

// wireOverwrite changes what a role may do in one channel.
type wireOverwrite struct {
	Role  ID          `json:"id"`
	Type  int         `json:"type"`
	Allow Permissions `json:"allow,string"`
	Deny  Permissions `json:"deny,string"`
}

// overwrites gives the bot's permissions as those of everyone, whose role has the server's id.
func (c *channel) overwrites() []wireOverwrite {
	all := append([]wireOverwrite{}, c.roleOverwrites...)
	if c.permissions == DefaultPermissions {
		return all
	}
	return append(all, wireOverwrite{Role: c.Guild, Allow: c.permissions &^ DefaultPermissions, Deny: DefaultPermissions &^ c.permissions})
}

type wireThread struct {
	Owner    ID                 `json:"owner_id"`
	Messages int                `json:"message_count"`
	Sent     int                `json:"total_message_sent"`
	Members  int                `json:"member_count"`
	Metadata wireThreadMetadata `json:"thread_metadata"`
}

type wireThreadMetadata struct {
	Archived      bool      `json:"archived"`
	Locked        bool      `json:"locked"`
	ListedMinutes int       `json:"auto_archive_duration"`
	Changed       time.Time `json:"archive_timestamp"`
	Created       time.Time `json:"create_timestamp"`
}

func (c *channel) stub() wireChannelStub {
	stub := wireChannelStub{ID: c.ID, Type: c.Kind, Guild: c.Guild}
	if c.Private {
		const privateThread = 12
		stub.Type = privateThread
	}
	if c.Parent != "" {
		stub.Parent = &c.Parent
	}
	return stub
}

func (s *Sim) wireChannel(c *channel) wireChannel {
	wire := wireChannel{wireChannelStub: c.stub(), Name: c.Name}
	if count := len(c.messages); count > 0 {
		wire.LastMessage = &c.messages[count-1].ID
	}
	switch c.Kind {
	case DM:
		recipient, _ := s.user(c.Recipient)
		wire.Recipients = []*wireUser{recipient.wire()}
	case GroupDM:
	case Thread:
		created := c.ID.created()
		wire.wireThread = &wireThread{
			Owner: s.bot.ID, Messages: len(c.messages), Sent: len(c.messages), Members: 1,
			Metadata: wireThreadMetadata{c.archived, c.locked, threadListedMinutes, created, created},
		}
	default:
		wire.wireGuildChannel = &wireGuildChannel{Position: slices.Index(s.channelsOf[c.Guild], c.ID), Overwrites: c.overwrites()}
	}
	return wire
}

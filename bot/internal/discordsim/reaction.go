package discordsim

import (
	"fmt"
	"slices"
	"strings"
)

// Reaction is an emoji under a message, and who put it there.
type Reaction struct {
	Emoji string // a standard emoji, or "name:id"
	Users []ID
}

// Reacted reports whether a user's reaction is on the message.
func (m Message) Reacted(user ID, emoji string) bool {
	return slices.Contains(m.reactors(emoji), user)
}

func (m Message) reactors(emoji string) []ID {
	for _, reaction := range m.Reactions {
		if reaction.Emoji == emoji {
			return reaction.Users
		}
	}
	return nil
}

// React adds the user's reaction to a public message, or removes it if it is
// there. Reactions get no answer, so there is nothing to wait for.
func (c Client) React(messageID ID, emoji string) error {
	s := c.sim
	s.mu.Lock()
	defer s.unlockAndNotify()
	user, channel, err := c.locate()
	if err != nil {
		return err
	}
	m, visible := c.find(messageID)
	if !visible || m.Ephemeral() {
		return ErrNoMessage
	}
	if !s.isReactionEmoji(emoji) {
		return fmt.Errorf("%q is not an emoji", emoji)
	}
	s.toggleReaction(channel, m, user, emoji)
	return nil
}

func (s *Sim) addOwnReaction(r *call) (reply, error) {
	c, m, err := s.channelMessage(r)
	if err != nil {
		return reply{}, err
	}
	emoji := r.PathValue("emoji_name")
	switch {
	case !s.isReactionEmoji(emoji):
		return reply{}, errUnknownEmoji
	case !s.botMay(c, ReadMessageHistory), len(m.reactors(emoji)) == 0 && !s.botMay(c, AddReactions):
		return reply{}, errMissingPermissions
	case !m.Reacted(s.bot.ID, emoji):
		s.toggleReaction(c, m, s.bot, emoji)
	}
	return noContent(), nil
}

func (s *Sim) isReactionEmoji(emoji string) bool {
	if _, id, custom := strings.Cut(emoji, ":"); custom {
		return s.hasEmoji(ID(id))
	}
	return isStandardEmoji(emoji)
}

type wireReaction struct {
	User    ID                `json:"user_id"`
	Channel ID                `json:"channel_id"`
	Message ID                `json:"message_id"`
	Guild   ID                `json:"guild_id,omitempty"`
	Emoji   wireReactionEmoji `json:"emoji"`
	Member  *wireMember       `json:"member,omitempty"`
	Author  ID                `json:"message_author_id,omitempty"`
	Burst   bool              `json:"burst"`
	Type    int               `json:"type"`
	undocumented
}

type wireReactionEmoji struct {
	// ID is null for a standard emoji.
	ID   *ID    `json:"id"`
	Name string `json:"name"`
}

func (s *Sim) toggleReaction(c *channel, m *Message, user User, emoji string) {
	emojiName, emojiID, custom := strings.Cut(emoji, ":")
	data := wireReaction{
		User: user.ID, Channel: c.ID, Message: m.ID, Guild: c.Guild,
		Emoji: wireReactionEmoji{Name: emojiName},
	}
	if custom {
		data.Emoji.ID = new(ID(emojiID))
	}
	name := "MESSAGE_REACTION_REMOVE"
	if m.Reacted(user.ID, emoji) {
		m.removeReaction(user.ID, emoji)
	} else {
		m.addReaction(user.ID, emoji)
		name, data.Author = "MESSAGE_REACTION_ADD", s.bot.ID
		if c.Guild != "" {
			data.Member = s.wireMember(user, c.Guild)
		}
	}
	s.dispatchIn(c, name, intentGuildReactions, intentDirectReactions, encode(data))
}

func (m *Message) addReaction(user ID, emoji string) {
	for i, reaction := range m.Reactions {
		if reaction.Emoji == emoji {
			m.Reactions[i].Users = append(m.Reactions[i].Users, user)
			return
		}
	}
	m.Reactions = append(m.Reactions, Reaction{Emoji: emoji, Users: []ID{user}})
}

func (m *Message) removeReaction(user ID, emoji string) {
	for i, reaction := range m.Reactions {
		if reaction.Emoji == emoji {
			m.Reactions[i].Users = slices.DeleteFunc(reaction.Users, func(other ID) bool { return other == user })
		}
	}
	m.Reactions = slices.DeleteFunc(m.Reactions, func(r Reaction) bool { return len(r.Users) == 0 })
}

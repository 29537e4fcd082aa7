package discordsim

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
)

const maxContent = 2000

// messageBody is what every route that writes a message accepts.
type messageBody struct {
	Content         optional[string]           `json:"content"`
	Embeds          []json.RawMessage          `json:"embeds"`
	Components      optional[[]wireRow]        `json:"components"`
	Attachments     optional[[]wireAttachment] `json:"attachments"`
	AllowedMentions *allowedMentions           `json:"allowed_mentions"`
	Flags           messageFlags               `json:"flags"`
	TTS             json.RawMessage            `json:"tts"`

	uploads []upload
}

func (b messageBody) ephemeral() bool { return b.Flags&flagEphemeral != 0 }

// compose returns the message as the body would leave it, changing nothing.
func (s *Sim) compose(m Message, body messageBody) (Message, error) {
	if unknown := body.Flags &^ (flagSuppressEmbeds | flagEphemeral | flagSilent); unknown != 0 {
		return m, invalid("flags: %d is not supported", unknown)
	}
	if body.ephemeral() && !m.Ephemeral() {
		return m, invalid("flags: only a new reply to an interaction can be made ephemeral")
	}
	if err := errors.Join(
		checkLength("content", body.Content.value, 0, maxContent),
		checkCount("embeds, which the simulator leaves out", len(body.Embeds), 0, 0),
		s.checkRows(body.Components.value),
		body.AllowedMentions.check(),
	); err != nil {
		return m, err
	}
	if s.autoModBlocks(body.Content.value) {
		return m, errAutoMod
	}
	var err error
	if m.Attachments, err = s.attach(m.Attachments, body.Attachments, body.uploads); err != nil {
		return m, err
	}
	if body.Content.present {
		m.Content = body.Content.value
	}
	m.mentions, m.Suppressed = body.AllowedMentions.split(m.Content)
	if body.Components.present {
		m.Rows = convert(body.Components.value, wireRow.buttons)
	}
	if m.Content == "" && len(m.Rows)+len(m.Attachments) == 0 {
		return m, errEmptyMessage
	}
	return m, nil
}

// post adds a message to a channel and pings those it mentions.
func (s *Sim) post(c *channel, draft Message, body messageBody) (*Message, error) {
	composed, err := s.compose(draft, body)
	if err != nil {
		return nil, err
	}
	m := s.insert(c, composed)
	s.ping(c, m, body)
	if c.archived && !c.locked {
		c.archived = false
		s.channelUpdated(c)
	}
	return m, nil
}

func (s *Sim) insert(c *channel, m Message) *Message {
	m.ID, m.Channel, m.Created = s.newID(), c.ID, s.clock.Now()
	s.messages[m.ID] = &m
	c.messages = append(c.messages, &m)
	return &m
}

// AddMessage puts a message of the bot's in a channel, as if from an earlier run.
func (s *Sim) AddMessage(channel Channel, content string) Message {
	s.mu.Lock()
	defer s.unlockAndNotify()
	return s.insert(s.channels[channel.ID], Message{Content: content}).snapshot()
}

// edit pings nobody, even when it completes a deferred reply.
func (s *Sim) edit(m *Message, body messageBody) error {
	if s.channels[m.Channel].archived && !m.Ephemeral() {
		return errThreadArchived
	}
	edited, err := s.compose(*m, body)
	if err != nil {
		return err
	}
	edited.Edited, edited.Thinking, edited.editedAt = !m.Thinking, false, s.clock.Now()
	*m = edited
	return nil
}

// DeleteMessage deletes a message as a moderator would, or dismisses an
// ephemeral one.
func (s *Sim) DeleteMessage(id ID) error {
	s.mu.Lock()
	defer s.unlockAndNotify()
	m, known := s.messages[id]
	if !known {
		return ErrNoMessage
	}
	s.remove(m)
	return nil
}

// LoseMessage is [Sim.DeleteMessage] for a public message that may date from an
// earlier run. The bot hears of its deletion either way.
func (s *Sim) LoseMessage(channel, id ID) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	if s.channels[channel] != nil {
		s.remove(cmp.Or(s.messages[id], &Message{ID: id, Channel: channel}))
	}
}

type wireMessageDelete struct {
	ID      ID `json:"id"`
	Channel ID `json:"channel_id"`
	Guild   ID `json:"guild_id,omitempty"`
}

func (s *Sim) remove(m *Message) {
	c := s.channels[m.Channel]
	delete(s.messages, m.ID)
	c.messages = slices.DeleteFunc(c.messages, func(other *Message) bool { return other == m })
	if !m.Ephemeral() {
		data := encode(wireMessageDelete{ID: m.ID, Channel: c.ID, Guild: c.Guild})
		s.dispatchIn(c, "MESSAGE_DELETE", intentGuildMessages, intentDirectMessages, data)
	}
}

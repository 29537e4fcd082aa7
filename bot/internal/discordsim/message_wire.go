package discordsim

import (
	"encoding/json"
	"time"
)

type messageFlags int

const (
	flagSuppressEmbeds messageFlags = 1 << 2
	flagEphemeral      messageFlags = 1 << 6
	flagLoading        messageFlags = 1 << 7
	flagSilent         messageFlags = 1 << 12
)

const (
	messageTypeReply        = 19
	messageTypeCommandReply = 20
)

type wireMessage struct {
	ID               ID               `json:"id"`
	Type             int              `json:"type"`
	Channel          ID               `json:"channel_id"`
	Author           *wireUser        `json:"author"`
	Content          string           `json:"content"`
	Embeds           emptyList        `json:"embeds"`
	Components       []wireRow        `json:"components"`
	Attachments      []wireAttachment `json:"attachments"`
	Flags            messageFlags     `json:"flags"`
	Created          time.Time        `json:"timestamp"`
	Edited           *time.Time       `json:"edited_timestamp"`
	Mentions         []*wireUser      `json:"mentions"`
	MentionedRoles   emptyList        `json:"mention_roles"`
	MentionsEveryone bool             `json:"mention_everyone"`
	Pinned           bool             `json:"pinned"`
	TTS              bool             `json:"tts"`
	// The rest is only on an answer to an interaction.
	Application ID                       `json:"application_id,omitempty"`
	Webhook     ID                       `json:"webhook_id,omitempty"`
	Interaction *wireInteractionMetadata `json:"interaction_metadata,omitempty"`
	Reference   *wireReference           `json:"message_reference,omitempty"`
}

type wireReference struct {
	Type    int `json:"type"`
	Message ID  `json:"message_id"`
	Channel ID  `json:"channel_id"`
}

type wireInteractionMetadata struct {
	ID     ID              `json:"id"`
	Type   interactionKind `json:"type"`
	User   *wireUser       `json:"user"`
	Owners wireOwners      `json:"authorizing_integration_owners"`
}

func (s *Sim) wireMessage(m *Message) *wireMessage {
	wire := &wireMessage{
		ID:          m.ID,
		Channel:     m.Channel,
		Author:      s.bot.wire(),
		Content:     m.Content,
		Components:  numberedRows(m),
		Attachments: convert(m.Attachments, Attachment.wire),
		Created:     m.Created,
		Mentions:    []*wireUser{},
	}
	for _, id := range m.mentions {
		if user, known := s.user(id); known {
			wire.Mentions = append(wire.Mentions, user.wire())
		}
	}
	if m.RepliesTo != "" {
		wire.Type, wire.Reference = messageTypeReply, &wireReference{Message: m.RepliesTo, Channel: m.Channel}
	}
	if invoker, answers := s.user(m.Invoker); answers {
		wire.Application, wire.Webhook = s.bot.ID, s.bot.ID
		wire.Interaction = &wireInteractionMetadata{m.answers.id, m.answers.kind, invoker.wire(), m.answers.owners}
	}
	if m.Command != "" {
		wire.Type = messageTypeCommandReply
	}
	if m.Ephemeral() {
		wire.Flags |= flagEphemeral
	}
	if m.Thinking {
		wire.Flags |= flagLoading
	}
	if m.Edited {
		wire.Edited = &m.editedAt
	}
	return wire
}

// numberedRows gives each component the id that Discord would: rows and buttons count from 1.
func numberedRows(m *Message) []wireRow {
	rows, last := convert(m.Rows, wireRowOf), 0
	for r := range rows {
		last++
		rows[r].ID = last
		for b := range rows[r].Components {
			last++
			rows[r].Components[b].ID = last
		}
	}
	return rows
}

// componentID is nil for a button that the message doesn't have.
func componentID(m *wireMessage, customID string) json.RawMessage {
	for _, row := range m.Components {
		for _, button := range row.Components {
			if button.CustomID == customID {
				return encode(button.ID)
			}
		}
	}
	return nil
}

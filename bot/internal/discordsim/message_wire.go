package discordsim

import "time"

type messageFlags int

const (
	flagSuppressEmbeds messageFlags = 1 << 2
	flagEphemeral      messageFlags = 1 << 6
	flagLoading        messageFlags = 1 << 7
	flagSilent         messageFlags = 1 << 12
)

const messageTypeCommandReply = 20

type wireMessage struct {
	ID          ID               `json:"id"`
	Type        int              `json:"type"`
	Channel     ID               `json:"channel_id"`
	Author      *wireUser        `json:"author"`
	Content     string           `json:"content"`
	Embeds      []wireEmbed      `json:"embeds"`
	Components  []wireRow        `json:"components"`
	Attachments []wireAttachment `json:"attachments"`
	Flags       messageFlags     `json:"flags"`
	Created     time.Time        `json:"timestamp"`
	Edited      *time.Time       `json:"edited_timestamp"`
}

func (s *Sim) wireMessage(m *Message) *wireMessage {
	wire := &wireMessage{
		ID:          m.ID,
		Channel:     m.Channel,
		Author:      s.bot.wire(),
		Content:     m.Content,
		Embeds:      convert(m.Embeds, Embed.wire),
		Components:  convert(m.Rows, wireRowOf),
		Attachments: convert(m.Attachments, Attachment.wire),
		Created:     m.Created,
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

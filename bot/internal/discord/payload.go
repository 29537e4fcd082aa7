package discord

import (
	"slices"

	"github.com/bwmarrin/discordgo"
)

// messagePayload replaces discordgo's types, which lack alt text and nonces.
// Its lists are never null: only an empty list clears the previous one.
type messagePayload struct {
	Content         string                 `json:"content"`
	Components      []rowPayload           `json:"components"`
	Attachments     []attachmentPayload    `json:"attachments"`
	AllowedMentions mentionsPayload        `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce           string                 `json:"nonce,omitempty"`
	EnforceNonce    bool                   `json:"enforce_nonce,omitempty"`
}

type rowPayload struct {
	Type       discordgo.ComponentType `json:"type"`
	Components []buttonPayload         `json:"components"`
}

type buttonPayload struct {
	Type     discordgo.ComponentType `json:"type"`
	CustomID string                  `json:"custom_id"`
	Style    discordgo.ButtonStyle   `json:"style"`
	Label    string                  `json:"label,omitempty"`
	Emoji    Emoji                   `json:"emoji,omitzero"`
	Disabled bool                    `json:"disabled,omitempty"`
}

type attachmentPayload struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type mentionsPayload struct {
	Parse []string `json:"parse"`
	Users []string `json:"users,omitempty"`
}

var buttonStyles = map[Style]discordgo.ButtonStyle{
	Grey:    discordgo.SecondaryButton,
	Primary: discordgo.PrimaryButton,
	Success: discordgo.SuccessButton,
	Danger:  discordgo.DangerButton,
}

func (m Message) payload() messagePayload {
	payload := messagePayload{
		Content:     m.Content,
		Components:  make([]rowPayload, 0, len(m.Rows)),
		Attachments: []attachmentPayload{},
		// Discord refuses a user listed twice.
		AllowedMentions: mentionsPayload{Parse: []string{}, Users: slices.Compact(slices.Sorted(slices.Values(m.Ping)))},
	}
	for _, row := range m.Rows {
		if len(row) > 0 {
			payload.Components = append(payload.Components, newRowPayload(row))
		}
	}
	if m.Image != nil {
		payload.Attachments = []attachmentPayload{{ID: "0", Filename: m.Image.Name, Description: m.Image.Alt}}
	}
	return payload
}

// replyPayload is for the routes that can create a private message.
func (m Message) replyPayload() messagePayload {
	payload := m.payload()
	if m.Private {
		payload.Flags = discordgo.MessageFlagsEphemeral
	}
	return payload
}

func newRowPayload(buttons []Button) rowPayload {
	row := rowPayload{Type: discordgo.ActionsRowComponent, Components: make([]buttonPayload, len(buttons))}
	for i, button := range buttons {
		row.Components[i] = buttonPayload{
			Type:     discordgo.ButtonComponent,
			CustomID: button.ID,
			Style:    buttonStyles[button.Style],
			Label:    button.Label,
			Emoji:    button.Emoji,
			Disabled: button.Disabled,
		}
	}
	return row
}

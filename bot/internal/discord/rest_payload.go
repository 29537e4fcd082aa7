package discord

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"
	"github.com/tidwall/gjson"
)

var errNoID = errors.New("the response has no id")

// messagePayload stands in for discordgo's four message bodies, which lack alt
// text and nonces. Its lists are never null: only an empty list clears the previous one.
type messagePayload struct {
	Content         string                           `json:"content"`
	Components      []rowPayload                     `json:"components"`
	Attachments     []attachmentPayload              `json:"attachments"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags           `json:"flags,omitempty"`
	Nonce           string                           `json:"nonce,omitempty"`
	EnforceNonce    bool                             `json:"enforce_nonce,omitempty"`
}

// rowPayload and buttonPayload encode like discordgo's components, without the
// nested MarshalJSON calls that parse each button twice more.
type rowPayload struct {
	Type       discordgo.ComponentType `json:"type"`
	Components []buttonPayload         `json:"components"`
}

type buttonPayload struct {
	Type discordgo.ComponentType `json:"type"`
	buttonFields
}

type buttonFields discordgo.Button

type attachmentPayload struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

// callbackPayload is discordgo's InteractionResponse with our own data.
type callbackPayload[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data T                                 `json:"data"`
}

// payload is for a new public message, which notifies only those in Ping.
func (m Message) payload() messagePayload {
	payload := messagePayload{
		Content:     m.Content,
		Components:  make([]rowPayload, 0, len(m.Rows)),
		Attachments: []attachmentPayload{},
		AllowedMentions: discordgo.MessageAllowedMentions{
			Parse: []discordgo.AllowedMentionType{},
			// Discord refuses a user listed twice.
			Users: slices.Compact(slices.Sorted(slices.Values(m.Ping))),
		},
	}
	for _, row := range m.Rows {
		if len(row) > 0 {
			payload.Components = append(payload.Components, actionsRow(row))
		}
	}
	if m.Image != nil {
		payload.Attachments = []attachmentPayload{{ID: "0", Filename: m.Image.Name, Description: m.Image.Alt}}
	}
	return payload
}

// quietPayload is for an edit or a private message, which notify nobody. It allows
// every user's mention, since a client may show a suppressed one as an unknown user.
func (m Message) quietPayload() messagePayload {
	payload := m.payload()
	payload.AllowedMentions = discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{discordgo.AllowedMentionTypeUsers}}
	return payload
}

// replyPayload is for the routes that can create a private message.
func (m Message) replyPayload() messagePayload {
	if !m.Private {
		return m.payload()
	}
	payload := m.quietPayload()
	payload.Flags = discordgo.MessageFlagsEphemeral
	return payload
}

func actionsRow(buttons []discordgo.Button) rowPayload {
	row := rowPayload{Type: discordgo.ActionsRowComponent, Components: make([]buttonPayload, len(buttons))}
	for i, button := range buttons {
		button.Style = cmp.Or(button.Style, discordgo.SecondaryButton)
		row.Components[i] = buttonPayload{discordgo.ButtonComponent, buttonFields(button)}
	}
	return row
}

// rawCall is a call that returns the response's body.
type rawCall = func(*discordgo.Session) ([]byte, error)

// send returns the call that sends a payload of our own. The image, if there is
// one, is uploaded as attachment 0.
func send[T any](method, endpoint string, payload T, image *Image) rawCall {
	return func(session *discordgo.Session) ([]byte, error) {
		if image == nil {
			return session.Request(method, endpoint, payload)
		}
		file := &discordgo.File{Name: image.Name, ContentType: http.DetectContentType(image.Data), Reader: bytes.NewReader(image.Data)}
		contentType, body, err := discordgo.MultipartBodyWithJSON(payload, []*discordgo.File{file})
		if err != nil {
			return nil, err
		}
		return session.RequestRaw(method, endpoint, contentType, body, "", 0)
	}
}

// fetchID makes a call that returns a message, and spares discordgo the decoding of its buttons.
func (c *Client) fetchID(ctx context.Context, r request, call rawCall) (string, error) {
	response, err := fetch(ctx, c, r, call)
	id := gjson.GetBytes(response, "id").Str
	if err == nil && id == "" {
		err = fmt.Errorf("%s: %w", r.action, errNoID)
	}
	return id, err
}

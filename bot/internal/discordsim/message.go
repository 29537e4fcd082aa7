package discordsim

import (
	"errors"
	"slices"
	"time"
)

// ErrNoMessage is returned for a message that is deleted, unknown, or out of
// the user's sight.
var ErrNoMessage = errors.New("no such message")

// Message is a snapshot of one of the bot's messages.
type Message struct {
	ID          ID
	Channel     ID
	Content     string
	Rows        [][]Button
	Attachments []Attachment
	Reactions   []Reaction
	Created     time.Time
	Edited      bool
	// Thinking marks the placeholder of a deferred reply.
	Thinking bool
	// OnlyFor is the owner of an ephemeral message, and empty for a public one.
	OnlyFor ID
	// Invoker is the user whose interaction this answers, if any.
	Invoker ID
	// Command is the command that this answers, such as "poll start".
	Command string
	// RepliesTo is the message whose button this answers. Once that is deleted,
	// Discord shows "Original message was deleted" above this one.
	RepliesTo ID
	// Suppressed lists the users whose mentions the latest write didn't allow.
	// A client that doesn't know them shows an unknown user.
	Suppressed []ID

	mentions []ID
	editedAt time.Time
	nonce    string
	answers  origin
}

// origin is the interaction that a message answers.
type origin struct {
	id     ID
	kind   interactionKind
	owners wireOwners
}

// Ephemeral reports whether only one user sees the message.
func (m Message) Ephemeral() bool { return m.OnlyFor != "" }

// Buttons lists the buttons row by row.
func (m Message) Buttons() []Button { return slices.Concat(m.Rows...) }

// Button finds the first button with that custom id, label or emoji name.
func (m Message) Button(name string) (Button, bool) {
	for _, button := range m.Buttons() {
		if name != "" && (button.CustomID == name || button.Label == name || button.Emoji.Name == name) {
			return button, true
		}
	}
	return Button{}, false
}

func (m Message) visibleTo(user ID) bool { return !m.Ephemeral() || m.OnlyFor == user }

func (m Message) snapshot() Message {
	m.Suppressed = slices.Clone(m.Suppressed)
	m.Attachments = slices.Clone(m.Attachments)
	m.Rows = slices.Clone(m.Rows)
	for i := range m.Rows {
		m.Rows[i] = slices.Clone(m.Rows[i])
	}
	m.Reactions = slices.Clone(m.Reactions)
	for i := range m.Reactions {
		m.Reactions[i].Users = slices.Clone(m.Reactions[i].Users)
	}
	return m
}

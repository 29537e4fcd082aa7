package bottest

import (
	"bytes"
	"fmt"
	"image/png"
	"regexp"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine"
)

// Message is a snapshot, with assertions.
type Message struct {
	discordsim.Message
	Club *Club
}

// Sees wraps a message of the simulator's, for assertions.
func (c *Club) Sees(message discordsim.Message) Message { return Message{message, c} }

// Says asserts that the message holds each of the parts.
func (m Message) Says(parts ...string) Message {
	m.Club.Helper()
	for _, part := range parts {
		if !strings.Contains(m.Content, part) {
			m.Club.Fatalf("%q is not in:\n%s", part, m.Content)
		}
	}
	return m
}

// Omits asserts that the message doesn't hold the part.
func (m Message) Omits(part string) Message {
	m.Club.Helper()
	if strings.Contains(m.Content, part) {
		m.Club.Fatalf("%q is in:\n%s", part, m.Content)
	}
	return m
}

// Private asserts that only one person sees the message, and what it says.
func (m Message) Private(parts ...string) Message {
	m.Club.Helper()
	if !m.Ephemeral() {
		m.Club.Fatalf("everyone sees:\n%s", m.Content)
	}
	return m.Says(parts...)
}

// Public asserts that everyone sees the message, and what it says.
func (m Message) Public(parts ...string) Message {
	m.Club.Helper()
	if m.Ephemeral() {
		m.Club.Fatalf("refused: %s", m.Content)
	}
	return m.Says(parts...)
}

// WonBy asserts that the message is a result with that winner.
func (m Message) WonBy(winner fmt.Stringer) Message {
	m.Club.Helper()
	return m.Public(winner.String() + " wins")
}

// Offers asserts the labels of the buttons that can be tapped.
func (m Message) Offers(labels ...string) Message {
	m.Club.Helper()
	var got []string
	for _, button := range m.Buttons() {
		if !button.Disabled && button.Label != "" {
			got = append(got, button.Label)
		}
	}
	Equal(m.Club, "buttons", strings.Join(got, ", "), strings.Join(labels, ", "))
	return m
}

// Countdown is how a message shows a time that is this far ahead.
func (c *Club) Countdown(left time.Duration) string {
	return fmt.Sprintf("<t:%d:R>", c.Clock.Now().Add(left).Unix())
}

var pieceOnCell = regexp.MustCompile(`([a-d][1-4]|In hand:) (\w+ \w+ \w+ \w+)\.`)

// Position reads a classic game off the picture's alt text.
func (m Message) Position() engine.Position {
	board, hand := []byte("................"), "-"
	for _, found := range pieceOnCell.FindAllStringSubmatch(m.Attachments[0].AltText, -1) {
		for piece := range engine.Piece(16) {
			if PieceButton(piece.String()) != strings.ReplaceAll(found[2], " ", "_") {
				continue
			}
			if cell, err := engine.ParseCell(found[1]); err == nil {
				board[cell] = piece.String()[0]
			} else {
				hand = piece.String()
			}
		}
	}
	position, err := engine.ParsePosition(string(board) + " " + hand + " lines:f")
	m.Club.Must(err)
	return position
}

// Spot returns the id of a button of the grid, by the number of its cell or piece.
func (m Message) Spot(number int) string { return m.Rows[number/4][number%4].CustomID }

// TapsShown counts the gifts and placements that the board shows.
func (m Message) TapsShown() int {
	position := m.Position()
	return 32 - position.Free().Len() - position.Pool().Len()
}

var anyMention = regexp.MustCompile(`<@\d+>`)

// Awaits reports whether the person is the first whom the message names.
func (m Message) Awaits(person fmt.Stringer) bool {
	return anyMention.FindString(m.Content) == person.String()
}

// IsResult reports whether the message shows a game that is over.
func (m Message) IsResult() bool { return strings.HasPrefix(m.Content, "## ") }

// InHighContrast tells the themes apart by the frame, which only one has black.
func (m Message) InHighContrast() bool {
	m.Club.Helper()
	picture, err := png.Decode(bytes.NewReader(m.Attachments[0].Data))
	m.Club.Must(err)
	r, g, b, _ := picture.At(1, 1).RGBA()
	return r+g+b == 0
}

package discordsim

import (
	"errors"
	"strings"
	"unicode"
)

const (
	maxRows          = 5
	maxButtonsPerRow = 5
	maxCustomID      = 100
	maxLabel         = 80

	componentRow    = 1
	componentButton = 2
)

// ButtonStyle is a button's colour, or marks a link.
type ButtonStyle int

// The button styles.
const (
	Primary ButtonStyle = iota + 1
	Secondary
	Success
	Danger
	Link
)

// Button is a button of a message.
type Button struct {
	CustomID string
	Label    string
	Emoji    ButtonEmoji
	Style    ButtonStyle
	Disabled bool
	URL      string
}

// ButtonEmoji is one of the application's emojis or, with no ID, a standard
// one. It is zero when the button has none.
type ButtonEmoji struct {
	ID       ID     `json:"id,omitempty"`
	Name     string `json:"name"`
	Animated bool   `json:"animated,omitempty"`
}

type wireRow struct {
	Type       int          `json:"type"`
	ID         int          `json:"id,omitempty"`
	Components []wireButton `json:"components"`
}

type wireButton struct {
	Type     int          `json:"type"`
	ID       int          `json:"id,omitempty"`
	CustomID string       `json:"custom_id,omitempty"`
	Label    string       `json:"label,omitempty"`
	Emoji    *ButtonEmoji `json:"emoji,omitempty"`
	Style    ButtonStyle  `json:"style"`
	Disabled bool         `json:"disabled,omitempty"`
	URL      string       `json:"url,omitempty"`
}

func (r wireRow) buttons() []Button {
	return convert(r.Components, func(b wireButton) Button {
		button := Button{CustomID: b.CustomID, Label: b.Label, Style: b.Style, Disabled: b.Disabled, URL: b.URL}
		if b.Emoji != nil {
			button.Emoji = *b.Emoji
		}
		return button
	})
}

func wireRowOf(buttons []Button) wireRow {
	return wireRow{Type: componentRow, Components: convert(buttons, func(b Button) wireButton {
		wire := wireButton{
			Type: componentButton, CustomID: b.CustomID, Label: b.Label,
			Style: b.Style, Disabled: b.Disabled, URL: b.URL,
		}
		if b.Emoji.Name != "" {
			wire.Emoji = &b.Emoji
		}
		return wire
	})}
}

func (s *Sim) checkRows(rows []wireRow) error {
	if err := checkCount("components", len(rows), 0, maxRows); err != nil {
		return err
	}
	taken := map[string]bool{}
	for _, row := range rows {
		if row.Type != componentRow {
			return invalid("components: type %d is not an action row", row.Type)
		}
		if err := checkCount("buttons in a row", len(row.Components), 1, maxButtonsPerRow); err != nil {
			return err
		}
		for _, button := range row.Components {
			if err := errors.Join(button.check(), s.checkButtonEmoji(button.Emoji)); err != nil {
				return err
			}
			if button.Style != Link && taken[button.CustomID] {
				return invalid("custom_id: %q is used twice", button.CustomID)
			}
			taken[button.CustomID] = true
		}
	}
	return nil
}

func (b wireButton) check() error {
	switch {
	case b.Type != componentButton:
		return invalid("components: type %d is not a button", b.Type)
	case b.Style < Primary || b.Style > Link:
		return invalid("style: %d is not a button style", b.Style)
	case strings.TrimSpace(b.Label) == "" && b.Emoji == nil:
		return invalid("label: button %q needs a label or an emoji", b.CustomID)
	case (b.Style == Link) != (b.URL != ""), b.URL != "" && b.CustomID != "":
		return invalid("url: a link button has a url and no custom_id, any other the reverse")
	case b.Style == Link:
		return checkLength("label", b.Label, 0, maxLabel)
	}
	return errors.Join(checkLength("label", b.Label, 0, maxLabel), checkLength("custom_id", b.CustomID, 1, maxCustomID))
}

func (s *Sim) checkButtonEmoji(emoji *ButtonEmoji) error {
	switch {
	case emoji == nil:
		return nil
	case emoji.Name == "":
		return invalid("emoji: the name is required")
	case emoji.ID == "" && !isStandardEmoji(emoji.Name), emoji.ID != "" && !s.hasEmoji(emoji.ID):
		return invalid("emoji: invalid emoji %q with id %q", emoji.Name, emoji.ID)
	}
	return nil
}

// isStandardEmoji tells an emoji from a word; it has no list of real emojis.
func isStandardEmoji(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		return r > unicode.MaxASCII && unicode.In(r, unicode.Symbol, unicode.Variation_Selector)
	})
}

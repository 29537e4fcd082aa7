package discord

// MaxContent is the number of characters that a message can hold.
const MaxContent = 2000

// Message is always sent whole: what it leaves out, an edit removes.
type Message struct {
	Content string
	// Plain is Content without names or other words of users', if it has any.
	Plain string
	// Rows that are empty are left out.
	Rows  [][]Button
	Image *Image
	// Ping holds the only user ids that may be notified.
	Ping []string
	// Private shows a reply to its interaction's user alone. Edits ignore it.
	Private bool
}

// Button is a classic message component.
type Button struct {
	ID, Label string
	Emoji     Emoji // zero for none
	Style     Style
	Disabled  bool
}

// Style is a button's colour.
type Style int

// The styles of a button.
const (
	Grey Style = iota
	Primary
	Success
	Danger
)

// Emoji is an application's emoji, or with no ID the Unicode emoji in Name.
type Emoji struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name"`
}

// String is the emoji as a message's content writes it.
func (e Emoji) String() string {
	if e.ID == "" {
		return e.Name
	}
	return "<:" + e.Name + ":" + e.ID + ">"
}

// Image is an attached picture. Its name ends with its format's extension.
type Image struct {
	Name, Alt string
	Data      []byte
}

// Choice is an autocomplete suggestion.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

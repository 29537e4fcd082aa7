package discord

import "github.com/bwmarrin/discordgo"

// MaxContent is the number of characters that a message can hold.
const MaxContent = 2000

// Message is always sent whole: what it leaves out, an edit removes.
type Message struct {
	Content string
	// Plain is Content without names or other words of users', if it has any.
	Plain string
	// Rows that are empty are left out. A button with no style is grey.
	Rows  [][]discordgo.Button
	Image *Image
	// Ping holds the only user ids that may be notified. Edits ignore it.
	Ping []string
	// Private shows a reply to its interaction's user alone. Edits ignore it.
	Private bool
}

// Image is an attached picture. Its name ends with its format's extension.
type Image struct {
	Name, Alt string
	Data      []byte
}

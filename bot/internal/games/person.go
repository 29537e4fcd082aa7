package games

import (
	"time"

	"github.com/quarto-bot/quartobot/store"
)

// Person is someone acting in a channel.
type Person struct {
	Server  store.ServerID
	Channel store.ChannelID
	// Parent is the channel that Channel is a thread of, if it is one.
	Parent store.ChannelID
	// TokenOnly says that the bot isn't in the channel. Server is then empty, so that
	// nothing is stored about a server, and GuestIn is the one that the channel is in, if any.
	TokenOnly bool
	GuestIn   store.ServerID
	User      store.UserID
	Name      string
	// PictureName is the name in a form that a picture can show. It may be empty.
	PictureName string
	Language    string
	// At is when they acted, by Discord's clock. It is zero if that isn't known.
	At time.Time
	// InPublicThread says that Channel is one that all who see Parent can open.
	InPublicThread bool
	// OwnThread says that a new game is to move to a thread, and so takes no seat in Channel.
	OwnThread bool
	// AskFirst refuses a new game with a [WouldDropError] if it would drop one against the computer.
	AskFirst bool
	// Drops is the game that the person has agreed to drop. It covers older games too, or
	// with two games in the way each answer would lead to the question about the other.
	Drops store.GameID
}

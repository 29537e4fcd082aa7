package arena

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/store"
)

// The failures of a Screen that trying again won't cure.
var (
	// ErrMessageGone also stands for a message that can't be edited any more.
	ErrMessageGone = errors.New("the message is gone")
	ErrChannelGone = errors.New("the channel is gone")
	ErrNoAccess    = errors.New("the channel refuses the bot")
)

// Screen shows games in their channels. Each call must end within five seconds.
type Screen interface {
	// Post shows the game in a fresh message, and pings as its Board says.
	Post(ctx context.Context, game *store.Game) (store.MessageID, error)
	// Edit shows the game in the message that it has.
	Edit(ctx context.Context, game *store.Game) error
	// Remove deletes one of the game's earlier messages.
	Remove(ctx context.Context, game *store.Game, message store.MessageID) error
	// Mark puts the reaction that calls Quarto on the game's message.
	Mark(ctx context.Context, game *store.Game) error
}

// Answer shows a game in answer to the request that changed it, and returns the
// message that now shows it.
type Answer func(ctx context.Context, game *store.Game) (store.MessageID, error)

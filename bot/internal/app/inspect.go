package app

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// The tests' harness uses these to watch and to disturb a running bot.

// Settled reports whether all that follows from the gateway's events up to
// sequence, and from the time on the clock, has been done.
func (b *App) Settled(ctx context.Context, sequence int64) bool {
	handled, idle := b.discord.Handled()
	return handled == sequence && idle && b.installed.Load() && b.eraser.Idle(ctx) && b.office.Idle(ctx) && b.arena.Idle(ctx)
}

// Timing may be changed before Run.
func (b *App) Timing() *discord.Timing { return &b.discord.Timing }

// Break makes every handler panic, until it is mended.
func (b *App) Break() (mend func()) {
	emojis := b.emojis.Swap(nil)
	return func() { b.emojis.Store(emojis) }
}

// Store returns the open database.
func (b *App) Store() *store.Store { return b.store }

// Board is what a game's message should be.
func (b *App) Board(game *store.Game) discord.Message { return b.view(game.Language).Game(game) }

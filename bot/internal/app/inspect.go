package app

import (
	"context"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/store"
)

// The tests' harness and the demo use these to watch or to disturb a running bot.

// Installed reports whether the commands and the emojis are in place.
func (b *App) Installed() bool { return b.installer.Done() }

// Settled reports whether all that follows from the gateway's events up to
// sequence, and from the time on the clock, has been done.
func (b *App) Settled(sequence int64) bool {
	handled, idle := b.discord.Handled()
	return handled == sequence && idle && b.installer.Done() && b.schedule.Idle()
}

// testTimeouts is empty, except in the program that the tests build. There the linker sets
// it to a length for every timeout on Discord, which no busy machine reaches.
var testTimeouts string

func (b *App) applyTestTimeouts() {
	if length, err := time.ParseDuration(testTimeouts); err == nil {
		b.discord.Timing.SetTimeouts(length)
	}
}

// Timing may be changed before Run.
func (b *App) Timing() *discord.Timing { return &b.discord.Timing }

// LiftGlobalLimit stops pacing the requests by the real clock.
func (b *App) LiftGlobalLimit() { b.discord.LiftGlobalLimit() }

// Break makes every handler panic, until it is mended.
func (b *App) Break() (mend func()) { return b.installer.Break() }

// Store returns the open database.
func (b *App) Store() *store.Store { return b.store }

// HoldSolver keeps the solver from its background work until it is released, as many players would.
func (b *App) HoldSolver(ctx context.Context) (release func()) {
	ctx, release = context.WithCancel(ctx)
	held := make(chan struct{})
	holding := sync.OnceFunc(func() { close(held) })
	go func() {
		defer holding()
		_ = b.computer.Background(ctx, func(ctx context.Context, _ *solver.Solver) error {
			holding()
			<-ctx.Done()
			return ctx.Err()
		})
	}()
	<-held
	return release
}

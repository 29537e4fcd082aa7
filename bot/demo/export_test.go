package demo

import (
	"context"
	"errors"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/app"
)

// Patience ends a test that hangs. No test that passes waits for it.
const Patience = 2 * time.Minute

// Controls runs a demo that is seeded, and in which nothing happens until the test says so.
type Controls struct {
	Clock *clockwork.FakeClock
	// Ticks stands in for the ticker of the members who play by themselves.
	Ticks chan time.Time

	seed uint64
	club *club
	bot  *app.App
}

func NewControls(now time.Time, seed uint64) *Controls {
	return &Controls{Clock: clockwork.NewFakeClockAt(now), Ticks: make(chan time.Time), seed: seed}
}

// Run is like the package's.
func (c *Controls) Run(ctx context.Context, config Config) error {
	return runIn(ctx, config, environment{
		clock: c.Clock, seed: c.seed, autoplayTicks: c.Ticks, answerTimeout: Patience, tapPause: time.Second,
		beforeRun: func(club *club, bot *app.App) {
			c.club, c.bot = club, bot
			bot.Timing().DeferAfter, bot.Timing().Call = Patience, Patience
		},
	})
}

// Settle waits until the bot has done all that is due.
func (c *Controls) Settle() error {
	giveUp := time.After(Patience)
	for poll := time.Tick(time.Millisecond); ; {
		if sequence := c.club.sim.Sequence(); c.bot.Settled(sequence) && c.club.sim.Sequence() == sequence {
			return nil
		}
		select {
		case <-poll:
		case <-giveUp:
			return errors.New("the bot is still busy")
		}
	}
}

// Wait moves the clock, and lets the bot catch up.
func (c *Controls) Wait(duration time.Duration) error {
	c.Clock.Advance(duration)
	return c.Settle()
}

// Tick does what a tick of the demo's ticker does, and returns once all that follows is done.
func (c *Controls) Tick(ctx context.Context) error {
	return errors.Join(c.Wait(autoplayPause), c.club.tapFor(ctx, c.club.isAutoplayed), c.Settle())
}

// TickForAll is Tick with the visitor's member playing by themselves too.
func (c *Controls) TickForAll(ctx context.Context) error {
	return errors.Join(c.Wait(autoplayPause), c.club.tapFor(ctx, func(member) bool { return true }), c.Settle())
}

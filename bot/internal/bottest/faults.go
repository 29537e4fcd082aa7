package bottest

import (
	"context"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

const (
	// Always is the count for a fault that never ends.
	Always = 1 << 30
	// FirstGift is a typed move that any new game accepts.
	FirstGift = "/give piece:light round short solid"
)

// Spoil gives a verdict to the next few requests on the routes, or on any.
func (c *Club) Spoil(times int64, verdict discordsim.Verdict, routes ...discordsim.Route) {
	var seen atomic.Int64
	c.Sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		if (len(routes) == 0 || slices.Contains(routes, request.Route)) && seen.Add(1) <= times {
			return verdict
		}
		return discordsim.Pass()
	})
}

// BreakDiscord fails every request from now on.
func (c *Club) BreakDiscord() { c.Spoil(Always, discordsim.Fail(http.StatusServiceUnavailable, 0)) }

// HoldWrites makes every write wait until release is called, as a slow disk would.
func (c *Club) HoldWrites() (release func()) {
	held, released := make(chan struct{}), make(chan struct{})
	go func() {
		_ = c.App.Store().Update(c.Ctx, func(*store.Tx) error {
			close(held)
			<-released
			return nil
		})
	}()
	<-held
	return func() { close(released) }
}

// Lose swallows every request on the routes, and reports each on the channel.
func (c *Club) Lose(routes ...discordsim.Route) <-chan struct{} {
	lost := make(chan struct{}, 100)
	c.Sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		if !slices.Contains(routes, request.Route) {
			return discordsim.Pass()
		}
		lost <- struct{}{}
		return discordsim.Swallow()
	})
	return lost
}

// SetThread archives, locks or reopens the club's channel, which must be a thread.
func (c *Club) SetThread(state discordsim.ThreadState) {
	c.Helper()
	c.Must(c.Sim.SetThreadState(c.Channel.ID, state))
	c.Settle()
}

// AwayFor harms the gateway, and keeps the bot from coming back until the time has passed.
func (c *Club) AwayFor(duration time.Duration, harm func()) {
	admit := c.Sim.RefuseReconnection(0)
	defer admit()
	harm()
	c.Clock.Advance(duration)
}

// Reconnected waits until the bot is back on the gateway, and idle.
func (c *Club) Reconnected() {
	c.Helper()
	c.Settle() // This runs the due tasks, whose ping notices a silent connection.
	c.Until(c.Sim.Connected)
	c.Settle()
}

package arena

import (
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// A board that fails comes due every lease.
const (
	// promptRetries of those turns are all tried, and then one in as many.
	promptRetries = 30
	// patience is how long a board is retried, or longer if its clock has time left.
	patience = 24 * time.Hour
)

// retries slows the boards that keep failing, and yet has them all back within
// two leases of a recovery: one of them keeps trying, and any success frees the rest.
type retries struct {
	mu          sync.Mutex
	lastSuccess time.Time
	scout       store.GameID
	scoutUntil  time.Time
}

func (r *retries) succeeded(now time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lastSuccess = now
}

func (r *retries) allow(c *change) bool {
	if failures := c.Board.Failures; failures < promptRetries || failures%promptRetries == 0 {
		return true
	} else if !c.undelivered() {
		return false
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if !c.now.Before(r.scoutUntil) {
		r.scout, r.scoutUntil = c.ID, c.now.Add(lease)
	}
	return r.scout == c.ID || c.now.Sub(r.lastSuccess) < 2*lease
}

// countFailure gives up once the board has failed for too long.
func (c *change) countFailure() {
	c.Board.Failures++
	tooLong := c.Board.Failures > int(patience/lease) ||
		c.Board.Failures > promptRetries && c.undelivered() && c.now.Sub(c.Board.Undelivered) > patience
	if tooLong && (!c.Live() || passed(c.Match.Deadline, c.now)) {
		c.stopPainting()
	}
}

func (c *change) undelivered() bool { return !c.Board.Undelivered.IsZero() }

func (c *change) noteUndelivered() {
	if !c.undelivered() {
		c.Board.Undelivered = c.now
	}
}

// clocksHeld reports whether the players are waiting for a board that is still
// being retried.
func (c *change) clocksHeld() bool { return c.undelivered() && !c.Board.RepaintAt.IsZero() }

// makeUpForDelivery treats the time without a board as an outage that ends now.
func (c *change) makeUpForDelivery() {
	if c.undelivered() {
		c.Match = c.Match.AfterOutage(c.now, c.now.Sub(c.Board.Undelivered) > match.LongOutage)
		c.Board.Undelivered, c.Board.Failures = time.Time{}, 0
	}
}

// tick judges the deadlines. Nobody loses on a board that couldn't be shown.
func (c *change) tick() error {
	switch {
	case c.clocksHeld():
	case c.undelivered() && c.Match.Playing() && passed(c.Match.Deadline, c.now):
		return c.apply(match.Action{Kind: match.Drop})
	default:
		c.Match = c.Match.Tick(c.now)
	}
	return nil
}

// Package bell wakes a background loop that sleeps between its rounds.
package bell

import (
	"context"
	"time"

	"github.com/jonboulle/clockwork"
)

// Bell remembers one ring until it is heard. A nil Bell never rings.
type Bell chan struct{}

// New returns a bell that hasn't rung.
func New() Bell { return make(Bell, 1) }

// Ring never blocks.
func (b Bell) Ring() {
	select {
	case b <- struct{}{}:
	default:
	}
}

// Sleep returns after pause, at a ring or when ctx ends, and reports whether it rang.
func Sleep(ctx context.Context, clock clockwork.Clock, pause time.Duration, b Bell) (rang bool) {
	timer := clock.NewTimer(pause)
	defer timer.Stop()
	select {
	case <-b:
		return true
	case <-timer.Chan():
	case <-ctx.Done():
	}
	return false
}

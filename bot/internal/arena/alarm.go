package arena

import (
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bell"
)

// alarm says when the due loop must next look, and from which due time on.
// Starting there spares it the overdue games of shards that aren't being served.
type alarm struct {
	// moved rings when at moves earlier.
	moved bell.Bell

	mu sync.Mutex
	// at is zero while the loop looks and nothing more has been asked for.
	at   time.Time
	from time.Time
}

// set has the loop look at due, unless it would sooner.
func (a *alarm) set(due time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if due.IsZero() {
		return
	}
	if due.Before(a.from) {
		a.from = due
	}
	if a.at.IsZero() || due.Before(a.at) {
		a.at = due
		a.moved.Ring()
	}
}

// longAgo is before every due time.
var longAgo = time.Unix(0, 0)

// rewind has the loop look at once, at all that is overdue.
func (a *alarm) rewind() { a.set(longAgo) }

// keep has the next look start no later than from.
func (a *alarm) keep(from time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if from.Before(a.from) {
		a.from = from
	}
}

// begin returns where a look starts, and sets where the next will.
func (a *alarm) begin(next time.Time) (from time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	from, a.from, a.at = a.from, next, time.Time{}
	if next.Before(from) { // The clock was put back.
		return next
	}
	return from
}

func (a *alarm) time() time.Time {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.at
}

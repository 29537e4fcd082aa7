package commands

import (
	"maps"
	"sync"
	"time"
)

// doubleTap is how soon a second tap on a message counts as an accident. Nobody
// can read a new screen in that time, and its buttons may have moved under the finger.
const doubleTap = 700 * time.Millisecond

// recentTaps remembers when each person last tapped each message. It goes by the
// time in a tap's id, which is Discord's, so a delay on the way changes nothing.
type recentTaps struct {
	mu   sync.Mutex
	last map[tapper]time.Time
	// sweepAt is the size at which the old taps are forgotten.
	sweepAt int
}

type tapper struct{ user, message string }

// note reports whether a tap is the second of a double tap.
func (t *recentTaps) note(tap request) (double bool) {
	at := tap.who.At
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.last) >= t.sweepAt {
		t.sweep(at)
	}
	who := tapper{tap.User.ID, tap.MessageID}
	last := t.last[who]
	if at.After(last) {
		t.last[who] = at
	}
	// Handlers run side by side, so the second tap can get here first.
	return at.Sub(last).Abs() < doubleTap
}

func (t *recentTaps) sweep(now time.Time) {
	const longerThanAnyDelay, least = 5 * time.Second, 1024
	if t.last == nil {
		t.last = map[tapper]time.Time{}
	}
	maps.DeleteFunc(t.last, func(_ tapper, at time.Time) bool { return now.Sub(at) > longerThanAnyDelay })
	t.sweepAt = max(least, 2*len(t.last))
}

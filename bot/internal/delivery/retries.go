package delivery

import (
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

// A board that keeps failing comes due once in each Lease.
const (
	// promptRetries is how many times in a row it is painted. After that the board is slow,
	// and is painted only once in every promptRetries times that it comes due.
	promptRetries = 30
	// giveUpAfter is how long a board is retried, unless its record needs it for longer.
	giveUpAfter = 24 * time.Hour
)

// noteUndelivered records since when the board could not be shown, unless it is
// token-only. Being out of reach is such a board's normal
// state between taps, and must neither hold a clock nor drop a game.
func (m *machine) noteUndelivered() {
	if m.Undelivered.IsZero() && !m.TokenOnly {
		m.Undelivered = m.now
	}
}

func (m *machine) noteDelivered() {
	if !m.Undelivered.IsZero() {
		m.Undelivered, m.Failures = time.Time{}, 0
	}
}

// countFailure counts one more failure, and stops the retries once they have gone on too long.
func (m *machine) countFailure() {
	m.Failures++
	tooLong := m.Failures > int(giveUpAfter/Lease) ||
		m.Failures > promptRetries && !m.Undelivered.IsZero() && m.now.Sub(m.Undelivered) > giveUpAfter
	if tooLong && !m.NeededUntil.After(m.now) {
		m.stop()
	}
}

// recovery notices that Discord works again, without every slow board asking it.
// One of them is tried in each Lease. As soon as any paint lands, all of them are.
type recovery struct {
	mu                    sync.Mutex
	lastLanded, nextTrial time.Time
}

func (r *recovery) landed(now time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lastLanded = now
}

// MayPaint reports whether a board that is due is to be tried this time. It can
// spend the trial that slow boards share, so it is asked outside any transaction.
func (s *Sender) MayPaint(board store.Board) bool {
	if board.Failures < promptRetries || board.Failures%promptRetries == 0 {
		return true
	} else if board.Undelivered.IsZero() {
		return false // It shows its record, and only the tidying fails.
	}
	r, now := &s.recovery, s.Clock.Now()
	r.mu.Lock()
	defer r.mu.Unlock()
	if !now.Before(r.nextTrial) {
		r.nextTrial = now.Add(Lease)
		return true
	}
	return now.Sub(r.lastLanded) < 2*Lease
}

package match

import "time"

// The limits of a match with banks.
const (
	// FirstMove is the time for each seat's first move, before its bank starts.
	FirstMove = time.Minute
	// MaxBoardDelay is the longest that a bank waits for a board to be [Delivered].
	MaxBoardDelay = 5 * time.Second
	// MaxTapDelay is how long Tick waits after a bank is empty, for an action that
	// was taken in time and is still on its way.
	MaxTapDelay = 3 * time.Second
	// OutageGrace is how long a bank stays stopped after an outage.
	OutageGrace = 10 * time.Second
)

// banks is the clock of a pace that has them. It is brought up to date only when the
// phase or the mover changes, so other actions can neither win nor lose time.
type banks struct {
	// left is each seat's time, as of since.
	left [2]time.Duration
	// since is when the mover's time began to count, or zero while it is stopped.
	since time.Time
	// uncharged is how much of the time after since isn't taken from the bank.
	uncharged time.Duration
	// awaiting says that the board isn't delivered yet, so uncharged is still MaxBoardDelay.
	awaiting bool
	// placed says that the wait for the board after a placement has gone uncharged in this
	// turn. That happens only once, or taking a piece back would win time.
	placed bool
	// gifts is the most pieces that were ever given. A gift that follows an undo, and
	// doesn't raise it, has had its increment already.
	gifts int
	// held keeps the banks stopped from a long outage until a person acts.
	held bool
}

// Bank returns a seat's time as of the latest change of phase or mover.
func (m Match) Bank(seat Seat) time.Duration { return m.banks.left[seat] }

// HasMoved reports whether a seat has given or placed a piece, which starts its bank.
func (m Match) HasMoved(seat Seat) bool { return m.acted[seat] }

// BankEnds returns when the mover's bank, or the time for their first move, runs
// out. It is zero while none is running. Delays that are credited come on top.
func (m Match) BankEnds() time.Time {
	switch {
	case m.banks.since.IsZero():
		return time.Time{}
	case !m.acted[m.Mover]:
		return m.banks.since.Add(FirstMove)
	default:
		return m.banks.since.Add(m.banks.left[m.Mover])
	}
}

// AwaitsBoard reports whether the mover's bank is waiting for [Delivered].
func (m Match) AwaitsBoard() bool { return m.banks.awaiting }

// outOfTimeAt returns when the mover loses on time, or zero if their bank isn't the first
// limit that they would meet.
func (m *Match) outOfTimeAt() time.Time {
	ends := m.BankEnds()
	if ends.IsZero() || m.Phase == Showing && m.Deadline.Before(ends.Add(m.banks.uncharged)) {
		return time.Time{}
	}
	return ends.Add(m.banks.uncharged)
}

// tooLate reports whether the mover took an action after their time ran out.
func (m *Match) tooLate(action Action) bool {
	runsOut := m.outOfTimeAt()
	return action.Kind.ByPlayer() && action.Seat == m.Mover && !runsOut.IsZero() && !action.At.Before(runsOut)
}

// updateBanks stops or starts the banks after an action, which led from before to m.
func (m *Match) updateBanks(before *Match, action Action) {
	b := &m.banks
	switch {
	case action.Kind == Delivered:
		if b.awaiting {
			b.uncharged, b.awaiting = max(0, min(b.uncharged, action.At.Sub(b.since))), false
		}
	case action.Kind == Pause:
		m.stopBank(before, action.At)
	case action.Kind == Resume, action.Kind == Restart:
		// With no Pause before it, the outage may have begun at any time, so nothing is charged.
		b.since, b.awaiting, b.held = time.Time{}, false, b.held || action.Kind == Restart && m.Playing()
		m.startBank(action.At, OutageGrace)
	case m.Step != before.Step:
		m.stopBank(before, action.At)
		m.beginStep(before, action)
	case b.held && m.byPerson(action):
		b.held = false
		m.startBank(action.At, OutageGrace)
	}
	if b.held && m.Playing() && m.Timed() {
		m.clock.interrupted = true
	}
	if !b.since.IsZero() && m.Phase != Showing {
		m.Deadline = m.BankEnds()
	}
}

func (m *Match) byPerson(action Action) bool {
	return action.Kind.ByPlayer() && (m.Level == Human || action.Seat == Challenger)
}

// stopBank takes the time that was spent from the bank of the seat that was the mover.
func (m *Match) stopBank(before *Match, now time.Time) {
	b := &m.banks
	if seat := before.Mover; !b.since.IsZero() && before.acted[seat] {
		b.left[seat] = max(0, b.left[seat]-max(0, now.Sub(b.since)-b.uncharged))
	}
	b.since, b.uncharged, b.awaiting = time.Time{}, 0, false
}

// beginStep adds the increment that a gift earns, and starts the bank of the new mover.
func (m *Match) beginStep(before *Match, action Action) {
	b := &m.banks
	b.held = b.held && !m.byPerson(action)
	gifts := 16 - m.Position.Pool().Len()
	if _, increment := m.Pace().Bank(); action.Kind == Give && gifts > b.gifts && before.acted[action.Seat] && m.byPerson(action) {
		b.left[action.Seat] += increment
	}
	b.gifts = max(b.gifts, gifts)
	newTurn := m.Mover != before.Mover || action.Kind == Accept
	credited := newTurn || action.Kind == Place && !b.placed
	b.placed = !newTurn && (b.placed || action.Kind == Place)
	if !credited {
		m.startBank(action.At, 0)
		return
	}
	m.startBank(action.At, MaxBoardDelay)
	b.awaiting = !b.since.IsZero()
}

// startBank starts the mover's time, if it counts now. A last call has only its countdown.
func (m *Match) startBank(now time.Time, uncharged time.Duration) {
	if m.Playing() && !m.ComputersTurn() && m.Phase != LastCall && !m.banks.held {
		m.banks.since, m.banks.uncharged = now, uncharged
	}
}

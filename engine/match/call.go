package match

import (
	"time"

	"github.com/quarto-bot/quartobot/engine"
)

// MaxWrongCalls is the number of wrong calls after which a seat can't steal.
const MaxWrongCalls = 2

// window is the mover's right to call. The other seat never has one.
type window uint8

const (
	windowClosed window = iota
	windowOpen
	windowUsed
)

// Callable returns the full patterns through the last piece, Quartos or not.
func (m Match) Callable() []engine.Pattern {
	if !m.last.made {
		return nil
	}
	return m.Position.FullThrough(m.last.cell)
}

// MayCall reports whether the mover's window is open, whatever the board holds.
func (m Match) MayCall() bool { return m.Playing() && m.checkWindow(m.Mover) == nil }

// Stealing reports whether a call by the mover would be on the other's placement.
func (m Match) Stealing() bool { return m.last.made && m.last.seat != m.Mover }

func (m *Match) checkWindow(seat Seat) error {
	switch {
	case m.AutoClaims:
		return ErrAutoClaims
	case seat != m.Mover:
		return ErrNotYourWindow
	case m.window == windowUsed:
		return ErrWindowUsed
	case m.Stealing() && m.WrongCalls[seat] >= MaxWrongCalls:
		return ErrNoMoreSteals
	case m.window == windowClosed:
		return ErrWindowClosed
	}
	return nil
}

func (m *Match) openReceiversWindow(now time.Time) {
	m.window = windowOpen
	// The computer is not timed: a busy host must not cost it a steal.
	if m.MayCall() && len(m.Callable()) > 0 && !m.ComputersTurn() && m.Pace() != Untimed {
		m.WindowEnds = now.Add(m.CountdownLength())
	}
}

func (m *Match) closeWindow(state window) {
	m.window, m.WindowEnds = state, time.Time{}
}

func (m *Match) call(action Action) error {
	if err := m.checkCall(action); err != nil {
		return err
	}
	if m.Phase != Showing {
		m.calledIn, m.beforePlacing = m.Phase, nil
		m.closeWindow(windowUsed)
	}
	switch callable := m.Callable(); {
	case action.Kind == Show:
		m.judge(action.Pattern, action.At)
	case len(callable) == 1:
		m.judge(callable[0], action.At)
	default:
		m.clock.turnLeft = m.Deadline.Sub(action.At)
		m.Phase = Showing
		m.Deadline = action.At.Add(m.allowance())
	}
	return nil
}

func (m *Match) checkCall(action Action) error {
	switch {
	case m.Phase == Challenged:
		return ErrNotStarted
	case m.Phase == Showing && (action.Kind == Call || action.Seat != m.Mover):
		return ErrShowing
	case m.AutoClaims:
		return ErrAutoClaims
	}
	if action.Kind == Show {
		if err := m.checkPattern(action.Pattern); err != nil {
			return err
		}
	}
	if m.Phase == Showing {
		return nil
	}
	if len(m.Callable()) == 0 {
		return ErrNothingToCall
	}
	return m.checkWindow(action.Seat)
}

// checkPattern says why a pattern can't be called. It never looks at traits, so a refusal
// doesn't tell whether the pattern is a Quarto.
func (m *Match) checkPattern(pattern engine.Pattern) error {
	switch {
	case !m.Rules.Counts(pattern):
		return ErrNotCounted
	case !m.Position.IsFull(pattern):
		return ErrNotFull
	case !pattern.Has(m.last.cell):
		return ErrDead
	}
	return nil
}

func (m *Match) judge(pattern engine.Pattern, now time.Time) {
	switch {
	case m.Position.Shared(pattern) == 0:
		m.miss(WrongCall{Seat: m.Mover, Shown: true, Pattern: pattern}, now)
	case m.Stealing():
		m.end(Outcome{Ending: Stolen, Winner: m.Mover, Pattern: pattern})
	default:
		m.end(Outcome{Ending: Quarto, Winner: m.Mover, Pattern: pattern})
	}
}

// miss counts a wrong call, and lets play go on.
func (m *Match) miss(call WrongCall, now time.Time) {
	m.WrongCall = &call
	m.WrongCalls[m.Mover]++
	if m.Phase == Showing {
		m.Phase, m.Deadline = m.calledIn, now.Add(m.clock.turnLeft)
		// A daily reminder that was sent while showing was about that countdown, so the turn still
		// gets its own.
		m.clock.idleSince, m.clock.reminded = now, m.clock.reminded && !m.Daily
	}
	if m.Phase == LastCall {
		m.passLastCall(now)
	}
}

func (m *Match) pass(action Action) error {
	switch {
	case m.Phase == Showing:
		return ErrShowing
	case m.Phase != LastCall:
		return ErrNoPass
	case action.Seat != m.Mover:
		return ErrNotYourTurn
	}
	m.passLastCall(action.At)
	return nil
}

func (m *Match) passLastCall(now time.Time) {
	if m.Stealing() {
		m.end(Outcome{Ending: FullBoard})
		return
	}
	m.Mover, m.window = m.Mover.Other(), windowOpen
	m.startClock(now)
}

package match

import (
	"slices"
	"time"
)

// LongOutage is the length beyond which an outage may have sent players away.
const LongOutage = 5 * time.Minute

const (
	liveTurn        = 5 * time.Minute
	liveChallenge   = 10 * time.Minute
	day             = 24 * time.Hour
	computerSilence = 7 * day
	untimedSilence  = 30 * day
	liveReminder    = 45 * time.Second
	dailyWarning    = 2 * time.Hour
)

type clock struct {
	idleSince time.Time
	reminded  bool
	// turnLeft is the turn clock, stopped while a call is shown.
	turnLeft time.Duration
	// interrupted lasts from a long outage until a player acts.
	interrupted bool
}

// CountdownLength is the full time allowed to steal, to show a call or to make a last call.
func (s Setup) CountdownLength() time.Duration {
	if s.Daily {
		return s.TurnLength()
	}
	return s.ClaimWindow
}

// Timed reports whether the mover is playing against the Deadline. When not,
// the Deadline only drops a match that was forgotten.
func (m Match) Timed() bool {
	switch {
	case m.Playing() && m.Pace() == Untimed, m.ComputersTurn():
		return false
	default:
		return m.Level == Human || m.Pace().HasBanks() || m.Phase == Showing || m.Phase == LastCall
	}
}

// timeoutAt is when Tick ends the challenge, the turn or the countdown of the phase.
func (m *Match) timeoutAt() time.Time {
	if runsOut := m.outOfTimeAt(); !runsOut.IsZero() {
		return runsOut.Add(MaxTapDelay)
	}
	return m.Deadline
}

// Due returns when Tick next has something to do, or false if never.
func (m Match) Due() (time.Time, bool) {
	due := m.timeoutAt()
	for _, sooner := range []time.Time{m.WindowEnds, m.remindAt()} {
		if !sooner.IsZero() && sooner.Before(due) {
			due = sooner
		}
	}
	return due, m.Phase != Over
}

// Tick applies the timeouts and reminders that are due at now. A clock that
// one of them starts runs from now, however late the Tick.
func (m Match) Tick(now time.Time) Match {
	passed := func(due time.Time) bool { return !due.IsZero() && !due.After(now) }
	if passed(m.timeoutAt()) {
		m = m.applySeatless(Timeout, now)
	}
	if passed(m.WindowEnds) {
		m = m.applySeatless(CloseWindow, now)
	}
	if passed(m.remindAt()) {
		m = m.applySeatless(Remind, now)
	}
	return m
}

// AfterOutage gives time back for an outage that ended at resumed. It changes
// nothing if the match has moved since, so it can be called again and again.
func (m Match) AfterOutage(resumed time.Time, long bool) Match {
	if !m.Changed().Before(toMillisecond(resumed)) {
		return m
	}
	if long {
		return m.applySeatless(Restart, resumed)
	}
	return m.applySeatless(Resume, resumed)
}

// AfterOutageFrom is AfterOutage for an outage whose start is known too. A bank is then
// what it was at that time, where AfterOutage leaves it as it was at the latest move.
func (m Match) AfterOutageFrom(began, resumed time.Time, long bool) Match {
	if since := m.banks.since; !since.IsZero() && began.After(since) && m.Changed().Before(toMillisecond(resumed)) {
		// The Pause stays before resumed, or the match would seem to have moved since.
		m = m.applySeatless(Pause, slices.MinFunc([]time.Time{began, resumed.Add(-time.Millisecond)}, time.Time.Compare))
	}
	return m.AfterOutage(resumed, long)
}

// applySeatless applies an action that no player takes. Only a finished match refuses
// one, and then stays as it is.
func (m Match) applySeatless(kind Kind, now time.Time) Match {
	next, _ := m.Apply(Action{Kind: kind}, now)
	return next
}

// allowance is the full length of the clock that runs in this phase.
func (m *Match) allowance() time.Duration {
	switch {
	case !m.Timed():
		return m.silence()
	case m.Phase == Challenged && m.Pace() == Untimed:
		return day
	case m.Phase == Showing || m.Phase == LastCall:
		return m.CountdownLength()
	case m.Phase == Challenged && !m.Daily:
		return liveChallenge
	default:
		return m.TurnLength()
	}
}

// TurnLength is the full time allowed for a turn that is timed.
func (s Setup) TurnLength() time.Duration {
	switch s.Pace() {
	case Daily:
		return day
	case ThreeDays:
		return 3 * day
	default:
		return liveTurn
	}
}

// silence is how long a match that isn't Timed is kept with nobody acting.
func (s Setup) silence() time.Duration {
	if s.Pace() == Untimed {
		return untimedSilence
	}
	return computerSilence
}

func (m *Match) startClock(now time.Time) {
	m.Deadline = now.Add(m.allowance())
	m.clock = clock{idleSince: now}
}

func (m *Match) noteActivity(action Action) {
	m.clock.interrupted = false
	if action.Seat == m.Mover {
		m.clock.idleSince = action.At
	}
	if m.Playing() && !m.Timed() {
		m.Deadline = action.At.Add(m.silence())
	}
}

func (m *Match) remindAt() time.Time {
	switch {
	case !m.Playing() || m.Level != Human || m.clock.reminded:
		return time.Time{}
	case m.Daily:
		return m.Deadline.Add(-dailyWarning)
	case m.Pace() == Blitz && !m.clock.interrupted:
		// A reminder moves the board, which would cost more time than it saves.
		return time.Time{}
	case m.Phase == Giving || m.Phase == Placing || m.clock.interrupted || m.Pace() == Untimed:
		return m.clock.idleSince.Add(liveReminder)
	default:
		return time.Time{}
	}
}

func (m *Match) timeout(now time.Time) {
	switch {
	case m.Phase == Challenged:
		m.end(Outcome{Ending: Expired})
	case !m.Timed():
		m.end(Outcome{Ending: Dropped})
	case m.clock.interrupted:
		m.end(Outcome{Ending: Interrupted})
	case m.Phase == Showing && m.outOfTimeAt().IsZero():
		m.miss(WrongCall{Seat: m.Mover}, now)
	case m.Phase == LastCall:
		m.passLastCall(now)
	case m.acted != [2]bool{true, true}:
		m.end(Outcome{Ending: Aborted})
	default:
		m.end(Outcome{Ending: OutOfTime, Winner: m.Mover.Other()})
	}
}

// resume restarts the running clocks in full. After a short outage, a clock of
// a day or more only gets a grace: Discord asks every bot to reconnect several
// times a day, so that clock would otherwise never run out.
func (m *Match) resume(action Action) {
	long := action.Kind == Restart
	extend := func(left, full time.Duration) time.Duration {
		if long || full < day {
			return full
		}
		return max(left, LongOutage)
	}
	now := action.At
	m.Deadline = now.Add(extend(m.Deadline.Sub(now), m.allowance()))
	if !m.WindowEnds.IsZero() {
		m.WindowEnds = now.Add(extend(m.WindowEnds.Sub(now), m.CountdownLength()))
	}
	if m.Phase == Showing && m.Level == Human {
		m.clock.turnLeft = extend(m.clock.turnLeft, m.TurnLength())
	}
	m.clock.idleSince = now
	if long {
		m.clock.reminded = false
		m.clock.interrupted = m.Playing() && !m.Daily && m.Timed() && (m.Level == Human || m.Pace().HasBanks())
	}
	if m.clock.interrupted {
		// A countdown of half a minute would end before the player noticed that the bot is back.
		m.Deadline = now.Add(max(m.allowance(), liveTurn))
	}
}

package delivery

import (
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

// Lease is how long a paint may take before it is taken to be lost. A request ends
// within half of it, and an answer that had to be sent again within all of it.
const Lease = 10 * time.Second

// busyPause is half the window of a channel's limit, so a paint that found one window
// full is back in time to wait for the next.
const busyPause = 2500 * time.Millisecond

// What a record can owe is bounded. While enoughRetired of its old messages are still to
// delete, it gets no new one. Messages that were already on their way can add to those, up
// to maxRetired. Past that, the oldest is left in the channel until someone taps it.
const (
	enoughRetired = 3
	maxRetired    = 10
)

// State is a record's board, with what the record wants of it.
type State struct {
	store.Board
	// Reaction, if not empty, is an emoji that the bot puts on the message.
	Reaction string
	// Replace says that a message which is gone is to be posted again.
	Replace bool
	// NeededUntil keeps a failing paint from being given up before that time.
	NeededUntil time.Time
}

// Work is what to send once the new board is committed.
type Work int

// The kinds of work.
const (
	// Rest sends nothing. If anything is still owed, [DueAt] says when.
	Rest Work = iota
	// Paint shows the record, in a new message if [MustPost].
	Paint
	// Tidy deletes the old messages, and adds the reaction.
	Tidy
)

// Next returns the board after an event, and what to send.
func Next(state State, event Event, now time.Time) (store.Board, Work) {
	m := &machine{state, now}
	m.Retired = slices.Clone(m.Retired)
	work := event.apply(m)
	return m.Board, work
}

// DueAt returns when a board needs the event [Due], or zero if it owes nothing.
func DueAt(board store.Board) time.Time {
	if !board.AskedAt.IsZero() {
		return board.AskedAt
	}
	return board.RepaintAt
}

// MustPost reports whether a paint takes a new message.
func MustPost(board store.Board) bool { return board.Repost != 0 || board.Message == "" }

// AwaitsTap reports whether a board may be out of date, with only a tap sure to mend it.
func AwaitsTap(board store.Board) bool {
	return board.TokenOnly && (board.Behind || board.Failures > 0)
}

// Retrying reports whether people are waiting for a message that is still being tried.
func Retrying(board store.Board) bool {
	return !board.Undelivered.IsZero() && !board.RepaintAt.IsZero()
}

// machine is a state that one event is changing.
type machine struct {
	State
	now time.Time
}

func (Changed) apply(m *machine) Work { return m.beginPaint() }

func (Outdated) apply(m *machine) Work { return m.askForPaint() }

func (WantFresh) apply(m *machine) Work {
	if len(m.Retired) < enoughRetired || m.Message == "" {
		m.oweFresh()
	}
	return Rest
}

func (e Quoted) apply(m *machine) Work {
	m.Quoted = e.Message
	return Rest
}

func (Moved) apply(m *machine) Work {
	m.RepaintAt = m.now.Add(Lease)
	return Paint
}

func (e Due) apply(m *machine) Work {
	switch due := DueAt(m.Board); {
	case due.IsZero() || due.After(m.now):
		return Rest
	case e.MayPaint:
		return m.beginPaint()
	}
	// Overlapped keeps a paint that is still under way from clearing RepaintAt when it lands.
	m.RepaintAt, m.AskedAt, m.Overlapped = m.now.Add(Lease), time.Time{}, true
	m.countFailure()
	return Rest
}

func (e Tapped) apply(m *machine) Work {
	if e.Message.After(m.Message) {
		// This is the fresh message that was owed: Discord posted it, and the reply was lost.
		m.oweNoFresh()
	}
	m.adopt(e.Message)
	return Rest
}

func (e TappedStale) apply(m *machine) Work {
	Tapped(e).apply(m)
	if m.Overlapped && m.now.Before(m.RepaintAt) {
		return Rest // A repaint is coming anyway, however many such taps there are.
	}
	return m.askForPaint()
}

func (Seen) apply(m *machine) Work {
	m.noteDelivered()
	return Rest
}

func (Explained) apply(m *machine) Work {
	m.Blocked = false
	return Rest
}

func (Unreachable) apply(m *machine) Work {
	if !m.Undelivered.IsZero() || m.TokenOnly {
		return Rest
	}
	m.noteUndelivered()
	return m.askForPaint()
}

func (Deleted) apply(m *machine) Work {
	if m.Repost != 0 || !m.Replace {
		return Rest
	}
	m.oweFresh()
	return m.askForPaint()
}

func (ChannelGone) apply(m *machine) Work { return m.stop() }

func (e Landed) apply(m *machine) Work {
	m.adopt(e.Message)
	if e.Fresh && m.Repost == e.Paint.Repost {
		m.oweNoFresh()
	}
	switch latest := m.Seq == e.Paint.Seq; {
	case latest && (m.Repost != 0 || m.Message != e.Message):
		// It landed on a message other than the one that people are to look at.
		return m.beginPaint()
	case latest:
		m.Behind = false
		m.noteDelivered()
		m.settle()
	case m.RepaintAt.IsZero():
		// This paint outlived its lease, and may have overwritten a newer one.
		m.askForPaint()
	}
	if m.untidy() {
		return Tidy
	}
	return Rest
}

func (e Failed) apply(m *machine) Work {
	switch posted := MustPost(e.Paint); {
	case e.Cause == OutOfReach:
		return m.waitForTap(e.Paint)
	case e.Cause == NoAccess && m.Seq != e.Paint.Seq:
		// A later paint is under way, and will find out whether the refusal still holds.
		m.Blocked = true
	case e.Cause == NoAccess && posted && m.Message != "":
		// Editing the old message may still be allowed.
		m.Blocked = true
		m.oweNoFresh()
		return m.beginPaint()
	case e.Cause == NoAccess:
		m.Blocked = true
		m.noteUndelivered()
		return m.stop()
	case e.Cause == MessageGone && !m.Replace:
		return m.stop()
	case e.Cause == MessageGone && !posted && m.Message == e.Paint.Message:
		// The message is forgotten, or a refused post would fall back on editing it for ever.
		m.retire(m.Message)
		m.Message = ""
		m.oweFresh()
		return m.beginPaint()
	case m.Seq == e.Paint.Seq:
		if soon := m.now.Add(busyPause); e.Cause == Busy && !m.Overlapped && soon.Before(m.RepaintAt) {
			m.RepaintAt = soon // No paint is under way, so there is no lease to wait out.
		}
		m.noteUndelivered()
		m.countFailure()
	}
	return Rest
}

// waitForTap handles a token-only board that no token reaches. The next tap brings one.
func (m *machine) waitForTap(paint store.Board) Work {
	switch {
	case m.Seq != paint.Seq:
		return Rest
	case m.Repost != 0 && m.Message != "":
		// A token may still be able to edit the old message.
		m.oweNoFresh()
		return m.beginPaint()
	case m.Overlapped:
		// An earlier paint may yet land, so RepaintAt must last until it can't.
		m.Behind = true
		return Rest
	}
	return m.stop()
}

func (e Tidied) apply(m *machine) Work {
	m.Retired = slices.DeleteFunc(m.Retired, func(old store.MessageID) bool { return slices.Contains(e.Deleted, old) })
	if e.Reacted == m.Message {
		m.Marked = m.Message
	}
	if e.Failed {
		m.countFailure()
	}
	if m.Seq == e.Paint.Seq {
		m.settle()
	}
	return Rest
}

func (m *machine) beginPaint() Work {
	m.Overlapped = m.now.Before(m.RepaintAt)
	m.Seq++
	m.RepaintAt, m.AskedAt = m.now.Add(Lease), time.Time{}
	return Paint
}

// askForPaint leaves RepaintAt as it is if it is set, since the next paint needs
// it to tell whether an earlier one could still be under way.
func (m *machine) askForPaint() Work {
	m.AskedAt = m.now
	if m.RepaintAt.IsZero() {
		m.RepaintAt = m.now
	}
	return Rest
}

// settle is called once the latest paint has landed. If that leaves nothing to do,
// only a paint that was asked for meanwhile is still owed.
func (m *machine) settle() {
	if !m.Overlapped && m.Repost == 0 && !m.untidy() {
		m.RepaintAt, m.Failures = m.AskedAt, 0
	}
}

// stop leaves the message as it is, until the record or its channel changes.
func (m *machine) stop() Work {
	m.RepaintAt, m.AskedAt, m.Overlapped, m.Failures = time.Time{}, time.Time{}, false, 0
	m.Behind = m.TokenOnly
	m.oweNoFresh()
	return Rest
}

// oweFresh asks for a new message. Repost gets a value that no paint under way has, so that
// the landing of an earlier paint doesn't clear the request.
func (m *machine) oweFresh() { m.Repost = max(m.Repost, m.Seq) + 1 }

func (m *machine) oweNoFresh() { m.Repost, m.Ping = 0, [2]bool{} }

// adopt keeps whichever of two messages is lower in the channel, and retires the other.
func (m *machine) adopt(message store.MessageID) {
	if message.After(m.Message) {
		m.Message, message = message, m.Message
		// A retired message comes back into use if the one that replaced it is gone.
		m.Retired = slices.DeleteFunc(m.Retired, func(old store.MessageID) bool { return old == m.Message })
	}
	if message != "" && message != m.Message {
		m.retire(message)
	}
}

func (m *machine) retire(message store.MessageID) {
	if !slices.Contains(m.Retired, message) {
		m.Retired = append(m.Retired, message)
		m.Retired = m.Retired[max(0, len(m.Retired)-maxRetired):]
	}
}

func (s State) needsReaction() bool { return s.Reaction != "" && s.Marked != s.Message }

func (s State) untidy() bool { return len(s.Retired) > 0 || s.needsReaction() }

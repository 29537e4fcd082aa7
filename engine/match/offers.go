package match

import "slices"

func (m *Match) answerChallenge(action Action) error {
	switch {
	case m.Phase != Challenged:
		return ErrStarted
	case action.Kind == Cancel && action.Seat != Challenger:
		return ErrNotChallenger
	case action.Kind != Cancel && action.Seat == Challenger:
		return ErrOwnChallenge
	case action.Level != Human && !slices.Contains(Levels(), action.Level):
		return ErrInvalid
	}
	switch action.Kind {
	case Cancel:
		m.end(Outcome{Ending: Cancelled})
	case Decline:
		m.end(Outcome{Ending: Declined})
	default:
		m.Level = action.Level
		m.goToStart()
		m.startClock(action.At)
	}
	return nil
}

// CanAbort reports whether leaving now ends the match with no result, as it does
// until both seats have moved.
func (m Match) CanAbort() bool {
	return m.Playing() && m.revision >= fairEndings && m.acted != [2]bool{true, true}
}

func (m *Match) resign(action Action) error {
	switch {
	case m.Phase == Challenged:
		return ErrNotStarted
	case m.CanAbort():
		m.end(Outcome{Ending: Aborted})
	case action.Kind == Abort:
		return ErrNoAbort
	default:
		m.end(Outcome{Ending: Resigned, Winner: action.Seat.Other()})
	}
	return nil
}

func (m *Match) draw(action Action) error {
	if m.Level != Human {
		return ErrComputerDraw
	}
	standing := m.Offering[action.Seat.Other()]
	if err := m.checkPlaying(); err != nil {
		return err
	}
	switch {
	case standing:
		m.end(Outcome{Ending: Agreed})
	case action.Kind == AcceptDraw && !m.Offering[action.Seat]:
		return ErrNoOffer
	case m.AskingUndo != [2]bool{}:
		return ErrRequestPending
	case m.undoRequests.waiting[action.Seat]:
		return ErrAskedRecently
	case m.offered[action.Seat] || m.Offering[action.Seat]:
		return ErrAlreadyOffered
	default:
		m.Offering[action.Seat], m.offered[action.Seat] = true, true
	}
	return nil
}

func (m *Match) declineDraw(action Action) error {
	switch err := m.checkPlaying(); {
	case err != nil:
		return err
	case m.Offering[action.Seat]:
		return ErrAlreadyOffered
	case !m.Offering[action.Seat.Other()]:
		return ErrNoOffer
	}
	m.Offering = [2]bool{}
	return nil
}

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
		m.Level, m.Phase, m.Mover = action.Level, Giving, m.Starter
		m.startClock(action.At)
	}
	return nil
}

func (m *Match) resign(action Action) error {
	if m.Phase == Challenged {
		return ErrNotStarted
	}
	m.end(Outcome{Ending: Resigned, Winner: action.Seat.Other()})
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
	case m.offered[action.Seat] || m.Offering[action.Seat]:
		return ErrAlreadyOffered
	default:
		m.Offering[action.Seat], m.offered[action.Seat] = true, true
	}
	return nil
}

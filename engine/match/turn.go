package match

import (
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/engine"
)

// CanTakeBack reports whether the mover may still take their placement back.
func (m Match) CanTakeBack() bool { return m.Phase == Giving && m.beforePlacing != nil }

// checkPlaying refuses the phases in which pieces don't move.
func (m *Match) checkPlaying() error {
	switch m.Phase {
	case Challenged:
		return ErrNotStarted
	case Showing:
		return ErrShowing
	case LastCall:
		return ErrBoardFull
	default:
		return nil
	}
}

func (m *Match) checkTurn(seat Seat) error {
	if err := m.checkPlaying(); err != nil {
		return err
	}
	if seat != m.Mover {
		return ErrNotYourTurn
	}
	return nil
}

func (m *Match) give(action Action) error {
	if m.givenAtStart(action) {
		return nil
	}
	if err := m.checkTurn(action.Seat); err != nil {
		return err
	}
	position, err := m.Position.Give(action.Piece)
	if err != nil {
		return err
	}
	m.Position, m.Phase, m.Mover = position, Placing, m.Mover.Other()
	m.acted[action.Seat], m.offered, m.beforePlacing = true, [2]bool{}, nil
	m.undoRequests.waiting[action.Seat.Other()] = false
	if m.revision >= fairEndings {
		m.Offering[action.Seat.Other()] = false
	}
	m.startClock(action.At)
	m.openReceiversWindow(action.At)
	return nil
}

func (m *Match) place(action Action) error {
	if err := m.checkTurn(action.Seat); err != nil {
		return err
	}
	position, err := m.Position.Place(action.Cell)
	if err != nil {
		return err
	}
	m.beforePlacing = &beforePlacing{m.Position, m.last}
	m.order[m.placed()] = action.Cell
	m.Position, m.Phase = position, Giving
	m.last = placement{made: true, cell: action.Cell, seat: action.Seat}
	m.acted[action.Seat], m.Offering[action.Seat.Other()] = true, false
	m.WrongCall, m.window, m.WindowEnds = nil, windowOpen, time.Time{}

	if m.AutoClaims {
		return m.claimAutomatically(action.At)
	}
	if position.Free() == 0 {
		m.Phase, m.Offering = LastCall, [2]bool{}
		m.startClock(action.At)
	}
	return nil
}

// claimAutomatically judges the latest placement, and plays the last piece,
// for which there is no choice.
func (m *Match) claimAutomatically(now time.Time) error {
	if quartos := m.Position.QuartosThrough(m.last.cell); len(quartos) > 0 {
		m.end(Outcome{Ending: Quarto, Winner: m.Mover, Pattern: quartos[0]})
		return nil
	}
	switch m.Position.Free().Len() {
	case 0:
		m.end(Outcome{Ending: FullBoard})
	case 1:
		if err := m.give(Action{Seat: m.Mover, Piece: only(m.Position.Pool()), At: now}); err != nil {
			return err
		}
		return m.place(Action{Seat: m.Mover, Cell: only(m.Position.Free()), At: now})
	}
	return nil
}

func only[T engine.Cell | engine.Piece](set engine.Set[T]) T {
	return slices.Collect(set.All())[0]
}

func (m *Match) takeBack(action Action) error {
	if err := m.checkTurn(action.Seat); err != nil {
		return err
	}
	if !m.CanTakeBack() {
		return ErrNoTakeBack
	}
	m.Position, m.last, m.Phase, m.beforePlacing = m.beforePlacing.position, m.beforePlacing.last, Placing, nil
	// Placing closed the window to steal, and it stays closed.
	m.closeWindow(windowClosed)
	return nil
}

package match

import (
	"slices"

	"github.com/quarto-bot/quartobot/engine"
)

func (m *Match) checkAssist(seat Seat) error {
	switch {
	case m.Phase == Challenged:
		return ErrNotStarted
	case m.Level == Human || seat != Challenger:
		return ErrNoAssist
	}
	return nil
}

func (m *Match) hint(action Action) error {
	if err := m.checkAssist(action.Seat); err != nil {
		return err
	}
	if action.Seat != m.Mover {
		return ErrNotYourTurn
	}
	m.Assisted = true
	return nil
}

// undoTurn goes back to the start of the latest turn in which the seat moved.
func (m *Match) undoTurn(action Action) error {
	if err := m.checkAssist(action.Seat); err != nil {
		return err
	}
	if m.Phase == Showing {
		return ErrShowing
	}
	moves, found := m.BeforeLastTurn(action.Seat)
	if !found {
		return ErrNoUndo
	}
	return m.replay(moves, action)
}

// BeforeLastTurn returns the moves that led to the latest turn in which the seat
// moved, or false if it hasn't.
func (m Match) BeforeLastTurn(seat Seat) ([]Move, bool) {
	moves := m.Moves()
	// With AutoClaims the last piece plays itself, which is nobody's turn.
	const lastPiece = 15
	for index, move := range slices.Backward(moves) {
		if move.Placed && move.Giver != seat && (!m.AutoClaims || index != lastPiece) {
			moves[index].Placed = false
			return moves[:index+1], true
		}
	}
	return nil, len(moves) > 0 && m.Starter == seat
}

func (m *Match) replay(moves []Move, cause Action) error {
	m.Position, m.Phase, m.Mover = engine.Start(m.Rules), Giving, m.Starter
	m.last, m.undo, m.WrongCall, m.Assisted = placement{}, nil, nil, true
	m.closeWindow(windowClosed)
	for _, move := range moves {
		err := m.give(Action{Seat: move.Giver, Piece: move.Piece, At: cause.At})
		if err == nil && move.Placed {
			err = m.place(Action{Seat: move.Giver.Other(), Cell: move.Cell, At: cause.At})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

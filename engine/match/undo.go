package match

import "slices"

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

// undoRequests limits how often people ask to undo.
type undoRequests struct {
	// waiting is true from a seat's request until it is allowed, or the other seat
	// gives. The seat makes no request of either kind meanwhile, so a draw offer can't
	// take the place of a request that the other seat was about to answer.
	waiting [2]bool
	// step is that of the latest request. With at most one at each step, the step
	// says which request an answer is for.
	step int
}

func (m *Match) askUndo(action Action) error {
	_, moved := m.BeforeLastTurn(action.Seat)
	switch err := m.checkPlaying(); {
	case err != nil:
		return err
	case m.Level != Human:
		return ErrInvalid
	case !moved:
		return ErrNoUndo
	case m.Offering != [2]bool{} || m.AskingUndo != [2]bool{}:
		return ErrRequestPending
	case m.undoRequests.waiting[action.Seat] || m.undoRequests.step == m.Step:
		return ErrAskedRecently
	}
	m.AskingUndo[action.Seat], m.undoRequests.waiting[action.Seat], m.undoRequests.step = true, true, m.Step
	return nil
}

func (m *Match) answerUndo(action Action) error {
	asker := action.Seat.Other()
	switch {
	case m.AskingUndo[action.Seat]:
		return ErrOwnRequest
	case !m.AskingUndo[asker]:
		return ErrNoRequest
	}
	m.AskingUndo[asker] = false
	if action.Kind == RefuseUndo {
		return nil
	}
	moves, _ := m.BeforeLastTurn(asker)
	m.startClock(action.At)
	err := m.replay(moves, action)
	// The asker may ask to go further back at once, but offers no draw in this turn.
	m.undoRequests.waiting[asker], m.offered[asker] = false, true
	return err
}

// BeforeLastTurn returns the moves that led to the latest turn in which the seat
// moved, or false if it hasn't.
func (m Match) BeforeLastTurn(seat Seat) ([]Move, bool) {
	moves := m.Moves()
	// With AutoClaims the last piece plays itself, which is nobody's turn.
	start, _ := m.Start()
	lastPiece := start.Free().Len() - 1
	for index, move := range slices.Backward(moves) {
		if move.Placed && move.Giver != seat && (!m.AutoClaims || index != lastPiece) {
			moves[index].Placed = false
			return moves[:index+1], true
		}
	}
	return nil, len(moves) > 0 && m.Starter == seat && !m.startsHolding()
}

// replay goes back to the start, and plays the moves that an undo leaves standing.
func (m *Match) replay(moves []Move, cause Action) error {
	m.goToStart()
	m.last, m.beforePlacing, m.WrongCall, m.Assisted = placement{}, nil, nil, true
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

// Package review judges each move of a finished game, exactly.
//
// A [Review] comes from a match or from its one-line notation. It starts with
// nothing judged, and each call of [Review.Next] adds one verdict.
package review

import (
	"slices"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// Kind is a sort of move.
type Kind uint8

// The kinds of move.
const (
	Gift Kind = iota
	Placement
	// MissedCall is a gift, or a pass on a full board, by a player who had just
	// made a Quarto.
	MissedCall
	// MissedSteal lets the other's Quarto die. The placement that follows is a separate move.
	MissedSteal
)

// Move is one decision of one player.
type Move struct {
	Kind Kind
	Seat match.Seat
	// Turn counts the pieces given so far.
	Turn int
	// From and To are the positions before and after the move.
	From, To engine.Position
	// Last is the cell of the piece placed last in To, unless none was placed yet.
	Last engine.Cell
	// Verdict is nil until it is proven.
	Verdict *Verdict
}

// Verdict is what a move was worth, if both play perfectly from there on.
type Verdict struct {
	// Before and After are the results for the player who moved.
	Before, After solver.Result
	// Cells are those that made a Quarto, if a placement missed one. Otherwise
	// Cells and Pieces are all the choices that kept Before, if the move didn't.
	Cells  engine.Set[engine.Cell]
	Pieces engine.Set[engine.Piece]
}

// MissedQuarto reports whether the move is a placement that could have made a
// Quarto, and didn't.
func (m Move) MissedQuarto() bool {
	piece, _ := m.From.Hand()
	winning := m.From.WinningCells(piece)
	return m.Kind == Placement && winning != 0 && !winning.Has(m.Last)
}

// Mistake reports whether the move is known to have worsened its player's result,
// or to have passed up a Quarto.
func (m Move) Mistake() bool {
	return m.Verdict != nil && (m.Verdict.After < m.Verdict.Before || m.Kind == MissedCall || m.Kind == MissedSteal || m.MissedQuarto())
}

// Review is a game, and the verdicts proven so far. It never changes.
type Review struct {
	// Moves is for reading. The first is by the starter.
	Moves  []Move
	record record
}

// Done reports whether every move has its verdict.
func (r Review) Done() bool { return r.unjudged() < 0 }

// unjudged returns the latest move with no verdict, or -1.
func (r Review) unjudged() int {
	for i, move := range slices.Backward(r.Moves) {
		if move.Verdict == nil {
			return i
		}
	}
	return -1
}

// Deciding returns the index of the move that settled the game's result for good.
// It is -1 if none did: nobody ever erred, or the game was cut short with another
// result than its position's. known is false until enough moves are judged.
func (r Review) Deciding() (index int, known bool) {
	for i, move := range slices.Backward(r.Moves) {
		if move.Verdict == nil {
			return -1, false
		}
		if result, ended := r.record.resultFor(move.Seat); !ended || result != move.Verdict.After {
			break
		}
		if move.Verdict.After < move.Verdict.Before {
			return i, true
		}
	}
	return -1, true
}

// Result returns how the game ended for a seat, or false if it has no result.
func (r Review) Result(seat match.Seat) (solver.Result, bool) { return r.record.resultFor(seat) }

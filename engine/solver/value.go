package solver

import "github.com/quarto-bot/quartobot/engine"

// Result is how a game ends for the mover. A better result is greater.
type Result int8

// The three results.
const (
	Loss Result = iota - 1
	Draw
	Win
)

// String returns "loss", "draw" or "win".
func (r Result) String() string {
	switch {
	case r < Draw:
		return "loss"
	case r > Draw:
		return "win"
	default:
		return "draw"
	}
}

// Value is the worth of a position to the mover.
type Value struct {
	Result Result
	// Placements counts those left when the winner hurries and the loser delays.
	// A draw fills the board.
	Placements int
}

// Solution is a position's value and a move that reaches it.
type Solution struct {
	Value
	// Cell is where to place, if there is a piece in hand.
	Cell    engine.Cell
	HasCell bool
	// Piece is what to give, unless the game ends first.
	Piece    engine.Piece
	HasPiece bool
	// Nodes counts the positions searched.
	Nodes uint64
}

// A score is 0 for a draw. A win scores the cells that were free before the
// winning placement, and a loss the opposite, so a score means the same at any
// depth of the search.
type score = int

const maxScore = 16

func valueOf(s score, free int) Value {
	switch {
	case s > 0:
		return Value{Win, free + 1 - s}
	case s < 0:
		return Value{Loss, free + 1 + s}
	default:
		return Value{Draw, free}
	}
}

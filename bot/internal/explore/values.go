package explore

import (
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// Values is what is known of a position so far.
type Values struct {
	// Moves has the result of every move, or is nil.
	Moves []solver.Move
	// Best is nil until it is known, which is after Moves.
	Best *solver.Solution
	// GaveUp says that no more will be known.
	GaveUp bool
}

// Of returns the result of the move at a spot of position's grid, if it is known.
func (v Values) Of(position engine.Position, spot int) (solver.Result, bool) {
	_, placing := position.Hand()
	for _, move := range v.Moves {
		if placing && int(move.Cell) == spot || !placing && int(move.Piece) == spot {
			return move.Result, true
		}
	}
	return solver.Draw, false
}

// BestSpot returns the spot of the grid that is the best move, if it is known.
func (v Values) BestSpot() (int, bool) {
	switch {
	case v.Best == nil:
		return 0, false
	case v.Best.HasCell:
		return int(v.Best.Cell), true
	default:
		return int(v.Best.Piece), true
	}
}

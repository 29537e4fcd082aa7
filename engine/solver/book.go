package solver

import (
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver/internal/book"
)

func (s *Solver) bookSolution(position engine.Position) (solution Solution, known bool) {
	if s.options.NoBook {
		return Solution{}, false
	}
	cell, piece, value, known := book.Best(position)
	_, placing := position.Hand()
	return Solution{Value: valueOf(value, position.Free().Len()), Cell: cell, HasCell: placing, Piece: piece, HasPiece: true}, known
}

func (s *Solver) bookReaches(position engine.Position, target score) (reached, known bool) {
	if s.options.NoBook {
		return false, false
	}
	bounds := book.Lookup(position)
	reached = score(bounds.Low) >= target
	return reached, reached || score(bounds.High) < target
}

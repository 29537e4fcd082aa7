package solver

import (
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver/internal/book"
)

func (s *Solver) bookScore(position engine.Position) (value score, known bool) {
	if s.options.NoBook {
		return 0, false
	}
	return book.Score(position)
}

// consultBook narrows the bounds to the book's score. It settles the root outright if the
// book also has the position after a move that keeps that score.
func (r *root) consultBook(position engine.Position) {
	value, known := r.solver.bookScore(position)
	if !known || r.floor == r.ceiling {
		return
	}
	r.aim, r.ceiling = value, value
	for _, m := range r.moves {
		after := position
		if r.placing {
			after, _ = after.Place(engine.Cell(m.cell()))
		}
		after, _ = after.Give(engine.Piece(m.piece()))
		if reply, known := r.solver.bookScore(after); known && -reply == value {
			r.floor, r.best = value, m
			return
		}
	}
}

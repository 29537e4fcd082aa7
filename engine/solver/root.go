package solver

import (
	"context"

	"github.com/quarto-bot/quartobot/engine"
)

// root answers questions about one position. It deals with what the search never
// meets: a win at once, a full board, and the need to name a move.
type root struct {
	search
	position engine.Position
}

type move struct {
	cell  engine.Cell
	piece engine.Piece
}

func (s *Solver) rootOf(ctx context.Context, position engine.Position) *root {
	return &root{search{ctx: ctx, table: s.table}, position}
}

func (r *root) solve() (Solution, error) {
	free := r.position.Free().Len()
	best, value, err := r.best()
	if err != nil {
		return Solution{}, err
	}
	solution := Solution{Value: valueOf(value, free), Nodes: r.nodes}
	if _, placing := r.position.Hand(); placing {
		solution.Cell, solution.HasCell = best.cell, true
	}
	if r.position.Pool() != 0 && value != free {
		solution.Piece, solution.HasPiece = best.piece, true
	}
	return solution, nil
}

// best narrows the score down by yes-or-no tests.
func (r *root) best() (best move, value score, err error) {
	value = -maxScore - 1
	for ceiling, target := maxScore, 1; value < ceiling; {
		found, reached, err := r.reach(target)
		switch {
		case err != nil:
			return move{}, 0, err
		case reached:
			best, value = found, target
			target++
		default:
			ceiling = target - 1
			target--
		}
	}
	return best, value, nil
}

// reach looks for a move that scores at least target.
func (r *root) reach(target score) (move, bool, error) {
	if err := r.ctx.Err(); err != nil {
		return move{}, false, err
	}
	found, reached := r.turn(target)
	return found, reached && r.err == nil, r.err
}

func (r *root) turn(target score) (move, bool) {
	hand, placing := r.position.Hand()
	if !placing {
		piece, reached := r.gift(r.position, target)
		return move{piece: piece}, reached
	}
	for cell := range r.position.WinningCells(hand).All() {
		return move{cell: cell}, r.position.Free().Len() >= target
	}
	for cell := range r.position.Free().All() {
		after, _ := r.position.Place(cell)
		if piece, reached := r.gift(after, target); reached {
			return move{cell, piece}, true
		}
	}
	return move{}, false
}

func (r *root) gift(position engine.Position, target score) (engine.Piece, bool) {
	n := nodeOf(position)
	if n.pool == 0 {
		return 0, target <= 0
	}
	if target <= -n.left {
		return engine.Piece(lowest(n.pool)), true
	}
	return r.findGift(&n, target)
}

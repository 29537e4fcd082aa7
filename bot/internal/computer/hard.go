package computer

import (
	"context"
	"math"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// exactFrom is the number of pieces down from which hard makes no mistake.
const exactFrom = 8

// hard is medium in the opening, and exact afterwards.
type hard struct {
	medium
	solver *solver.Solver
}

func piecesDown(position engine.Position) int { return 16 - position.Free().Len() }

func (h hard) place(ctx context.Context, position engine.Position) (engine.Cell, error) {
	if hand, _ := position.Hand(); piecesDown(position) < exactFrom || position.WinningCells(hand) != 0 {
		return h.medium.place(ctx, position)
	}
	cells, err := best(position.Free(), func(cell engine.Cell) (int, error) {
		placed, _ := position.Place(cell)
		return h.score(ctx, placed)
	})
	if err != nil {
		return 0, err
	}
	return cells.Pick(h.random), nil
}

func (h hard) give(ctx context.Context, position engine.Position) (engine.Piece, error) {
	if piecesDown(position) < exactFrom {
		return h.medium.give(ctx, position)
	}
	pieces, err := best(position.Pool(), func(piece engine.Piece) (int, error) {
		given, _ := position.Give(piece)
		theirs, err := h.score(ctx, given)
		return -theirs, err
	})
	if err != nil {
		return 0, err
	}
	return pieces.Pick(h.random), nil
}

// score rates a position for its mover, who hurries to win and delays a loss.
func (h hard) score(ctx context.Context, position engine.Position) (int, error) {
	solution, err := h.solver.Solve(ctx, position)
	switch haste := 17 - solution.Placements; solution.Result {
	case solver.Win:
		return haste, err
	case solver.Loss:
		return -haste, err
	default:
		return 0, err
	}
}

// best returns the choices that share the top score.
func best[T engine.Cell | engine.Piece](choices engine.Set[T], score func(T) (int, error)) (engine.Set[T], error) {
	var winners engine.Set[T]
	top := math.MinInt
	for choice := range choices.All() {
		switch value, err := score(choice); {
		case err != nil:
			return 0, err
		case value > top:
			top, winners = value, engine.SetOf(choice)
		case value == top:
			winners |= engine.SetOf(choice)
		}
	}
	return winners, nil
}

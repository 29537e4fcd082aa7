package review

import (
	"context"
	"slices"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// Next returns the review with one more verdict, unless it is done. It works
// backwards: late positions are the cheapest, and most games are decided there.
// It fails only with ctx's error, and then returns the review as it was.
func (r Review) Next(ctx context.Context, search *solver.Solver) (Review, error) {
	index := r.unjudged()
	if index < 0 {
		return r, nil
	}
	j := &judge{ctx: ctx, solver: search}
	move := r.Moves[index]
	move.Verdict = j.verdict(move, r.after(index, j))
	if j.err != nil {
		return r, j.err
	}
	r.Moves = slices.Clone(r.Moves)
	r.Moves[index] = move
	return r, nil
}

// after returns the result that a move left its player with.
func (r Review) after(index int, j *judge) solver.Result {
	move := r.Moves[index]
	if index+1 < len(r.Moves) {
		next := r.Moves[index+1]
		if next.Seat != move.Seat {
			return -next.Verdict.Before
		}
		return next.Verdict.Before
	}
	switch {
	case move.Kind == MissedCall && !r.record.lastPlaced().safe:
		return solver.Loss
	case move.Kind == Gift, move.Kind == MissedCall:
		return -j.result(move.To, solver.Loss)
	case move.Kind == Placement && len(move.To.QuartosThrough(move.Last)) > 0:
		return solver.Win
	default:
		return j.result(move.To, solver.Loss)
	}
}

// judge asks the solver, and keeps its first error. Once err is set, its answers are void.
type judge struct {
	ctx    context.Context
	solver *solver.Solver
	err    error
}

func (j *judge) verdict(move Move, after solver.Result) *Verdict {
	if move.Kind == MissedCall || move.Kind == MissedSteal {
		return &Verdict{Before: solver.Win, After: after}
	}
	v := &Verdict{Before: j.result(move.From, after), After: after}
	switch {
	case move.MissedQuarto():
		piece, _ := move.From.Hand()
		v.Cells = move.From.WinningCells(piece)
	case v.Before == v.After:
	case move.Kind == Placement:
		for cell := range (move.From.Free() &^ engine.SetOf(move.Last)).All() {
			if placed, _ := move.From.Place(cell); j.atLeast(placed, v.Before) {
				v.Cells |= engine.SetOf(cell)
			}
		}
	default:
		for piece := range move.To.Pool().All() {
			if given, _ := move.From.Give(piece); !j.atLeast(given, -v.Before+1) {
				v.Pieces |= engine.SetOf(piece)
			}
		}
	}
	return v
}

// result returns the mover's result, which is known to be floor or better.
func (j *judge) result(position engine.Position, floor solver.Result) solver.Result {
	for floor < solver.Win && j.atLeast(position, floor+1) {
		floor++
	}
	return floor
}

func (j *judge) atLeast(position engine.Position, result solver.Result) (reached bool) {
	if j.err == nil {
		reached, j.err = j.solver.AtLeast(j.ctx, position, result)
	}
	return reached
}

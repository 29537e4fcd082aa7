package solver

import (
	"context"

	"github.com/quarto-bot/quartobot/engine"
)

// Move is a placement or a gift, with what it is worth.
type Move struct {
	// Cell is where to place, if the position has a piece in hand.
	Cell engine.Cell
	// Piece is what to give, if the position has none.
	Piece engine.Piece
	// Value is for the position's mover, and counts its placements from the position.
	Value
}

// Moves returns every free cell if position has a piece in hand, or else every piece
// of the pool, in rising order and each with its exact value.
func (s *Solver) Moves(ctx context.Context, position engine.Position) ([]Move, error) {
	return valueMoves(ctx, position, func(after engine.Position) (Value, error) {
		if known, found := s.bookScore(after); found {
			return valueOf(known, after.Free().Len()), nil
		}
		solution, err := s.Solve(ctx, after)
		return solution.Value, err
	})
}

// Results is like [Solver.Moves], but cheaper, since it leaves every Placements at zero.
func (s *Solver) Results(ctx context.Context, position engine.Position) ([]Move, error) {
	// No placement is worth more than the position, which spares the search for a win.
	best := Win
	if _, placing := position.Hand(); placing {
		if known, found := s.bookScore(position); found {
			best = valueOf(known, position.Free().Len()).Result
		}
	}
	moves, err := valueMoves(ctx, position, func(after engine.Position) (Value, error) {
		for result := best; ; result-- {
			if reached, err := s.AtLeast(ctx, after, result); reached || err != nil {
				return Value{Result: result}, err
			}
		}
	})
	for index := range moves {
		moves[index].Placements = 0
	}
	return moves, err
}

// valueMoves lists the moves, and asks judge about the position after each.
func valueMoves(ctx context.Context, position engine.Position, judge func(engine.Position) (Value, error)) ([]Move, error) {
	var moves []Move
	if _, placing := position.Hand(); !placing {
		for piece := range position.Pool().All() {
			after, _ := position.Give(piece)
			value, err := judge(after)
			if err != nil {
				return nil, err
			}
			moves = append(moves, Move{Piece: piece, Value: Value{-value.Result, value.Placements}})
		}
		return moves, ctx.Err()
	}
	for cell := range position.Free().All() {
		value := Value{Result: Win}
		if after, _ := position.Place(cell); len(after.QuartosThrough(cell)) == 0 {
			var err error
			if value, err = judge(after); err != nil {
				return nil, err
			}
		}
		moves = append(moves, Move{Cell: cell, Value: Value{value.Result, value.Placements + 1}})
	}
	return moves, ctx.Err()
}

package computer

import (
	"context"
	"math"

	"github.com/quarto-bot/quartobot/engine"
)

// exactFrom is the number of pieces down from which hard makes no mistake.
const exactFrom = 8

// hard is medium in the opening, and exact afterwards.
type hard struct{ medium }

func inOpening(position engine.Position) bool { return 16-position.Free().Len() < exactFrom }

func (h hard) place(ctx context.Context, position engine.Position) (engine.Cell, error) {
	if inOpening(position) {
		return h.medium.place(ctx, position)
	}
	cells, err := best(ctx, position.Free(), func(cell engine.Cell, floor int) int {
		return scorePlacement(position, cell, floor, maxScore)
	})
	if err != nil {
		return 0, err
	}
	return pick(h.random, cells), nil
}

func (h hard) give(ctx context.Context, position engine.Position) (engine.Piece, error) {
	if inOpening(position) {
		return h.medium.give(ctx, position)
	}
	pieces, err := best(ctx, position.Pool(), func(piece engine.Piece, floor int) int {
		return scoreGift(position, piece, floor, maxScore)
	})
	if err != nil {
		return 0, err
	}
	return pick(h.random, pieces), nil
}

// best returns the choices that share the top score. score need only be exact
// above floor.
func best[T engine.Cell | engine.Piece](ctx context.Context, choices engine.Set[T], score func(choice T, floor int) int) (engine.Set[T], error) {
	var winners engine.Set[T]
	top := math.MinInt8
	for choice := range choices.All() {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		switch value := score(choice, top-1); {
		case value > top:
			top, winners = value, engine.SetOf(choice)
		case value == top:
			winners |= engine.SetOf(choice)
		}
	}
	return winners, nil
}

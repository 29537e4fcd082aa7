package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

func plainMoves(position engine.Position) (moves []solver.Move) {
	if _, placing := position.Hand(); !placing {
		for piece := range position.Pool().All() {
			after, _ := position.Give(piece)
			reply := plainValue(after)
			moves = append(moves, solver.Move{Piece: piece, Value: solver.Value{Result: -reply.Result, Placements: reply.Placements}})
		}
		return moves
	}
	for cell := range position.Free().All() {
		value := solver.Value{Result: solver.Win}
		if after, _ := position.Place(cell); len(after.QuartosThrough(cell)) == 0 {
			value = plainValue(after)
		}
		value.Placements++
		moves = append(moves, solver.Move{Cell: cell, Value: value})
	}
	return moves
}

func TestEveryMoveAgreesWithAPlainSearch(t *testing.T) {
	random, s := rand.New(rand.NewPCG(11, 12)), solver.New(solver.Options{MemoryMB: 1})
	for round := range 210 {
		rules := engine.Rules{Squares: round%2 == 0, Traits: engine.Traits(1 + round/2%15)}
		position := randomPosition(random, rules, round/30)
		want := plainMoves(position)
		if got, err := s.Moves(t.Context(), position); !slices.Equal(got, want) || err != nil {
			t.Errorf("%v: the moves are %v, %v, want %v", position, got, err, want)
		}
		for index := range want {
			want[index].Placements = 0
		}
		if got, err := s.Results(t.Context(), position); !slices.Equal(got, want) || err != nil {
			t.Errorf("%v: the results are %v, %v, want %v", position, got, err, want)
		}
	}
}

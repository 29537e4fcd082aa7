package main

import (
	"context"
	"log"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/engine/solver/internal/book"
)

// prover builds a book.
type prover struct {
	journal *journal
	solver  *solver.Solver
	log     *log.Logger
}

// prove returns the score of every class of a kind of rules as deep as the book goes.
// It searches the deepest ones, which have a piece in hand. The rest is minimax.
func (p prover) prove(ctx context.Context, kind engine.Rules) (map[engine.Position]int, error) {
	// Layer 2n has n pieces down, and layer 2n+1 has one in hand as well.
	layers := [][]engine.Position{{engine.Start(kind)}}
	for range 2*book.Depth + 1 {
		layers = append(layers, next(layers[len(layers)-1]...))
	}
	scores, reported := map[engine.Position]int{}, time.Now()
	for level, classes := range slices.Backward(layers) {
		for done, class := range classes {
			switch {
			case book.WinsAtOnce(class):
				scores[class] = class.Free().Len()
			case level < len(layers)-1:
				scores[class] = minimax(scores, class)
			default:
				score, err := p.score(ctx, class)
				if err != nil {
					return nil, err
				}
				scores[class] = score
			}
			if time.Since(reported) > 30*time.Second {
				p.log.Printf("%v: %d of %d classes", kind, done, len(classes))
				reported = time.Now()
			}
		}
	}
	return scores, nil
}

// next returns the classes that one placement, or one gift, leads to.
func next(positions ...engine.Position) (classes []engine.Position) {
	seen := map[engine.Position]bool{}
	add := func(after engine.Position, _ error) {
		if class := after.Canonical(); !seen[class] {
			classes, seen[class] = append(classes, class), true
		}
	}
	for _, position := range positions {
		if _, holding := position.Hand(); holding {
			for cell := range position.Free().All() {
				add(position.Place(cell))
			}
		} else {
			for piece := range position.Pool().All() {
				add(position.Give(piece))
			}
		}
	}
	return classes
}

func minimax(scores map[engine.Position]int, position engine.Position) int {
	var options []int
	for _, class := range next(position) {
		options = append(options, scores[class])
	}
	if _, holding := position.Hand(); holding {
		return slices.Max(options)
	}
	return -slices.Min(options)
}

// score searches a class, unless the journal has it.
func (p prover) score(ctx context.Context, class engine.Position) (int, error) {
	if score, known := p.journal.scores[class]; known {
		return score, nil
	}
	solution, err := p.solver.Solve(ctx, class)
	if err != nil {
		return 0, err
	}
	score := int(solution.Result) * (class.Free().Len() + 1 - solution.Placements)
	return score, p.journal.record(class, score)
}

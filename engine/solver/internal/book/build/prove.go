package main

import (
	"context"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/engine/solver/internal/book"
)

// prover builds a book from as few searches as it can.
type prover struct {
	journal *journal
	solver  *solver.Solver
	log     *log.Logger
}

// prove returns the book of a kind of rules.
//
// A position at the book's depth is a draw if no move leaves the opponent lost, and
// one move leaves them without a win. So it takes showing that the mover holds,
// or how they lose, at that depth and at the next. The rest is minimax.
func (p prover) prove(ctx context.Context, kind engine.Rules) (book.Facts, error) {
	// Layer 2n has n pieces down, and layer 2n+1 has one in hand as well.
	const last = 2*book.Depth + 1
	layers := [][]engine.Position{{engine.Start(kind)}}
	for len(layers) <= last+2 {
		layers = append(layers, expand(layers[len(layers)-1]).classes)
	}
	facts := book.Facts{}
	if err := p.settle(ctx, facts, layers[last+2], p.holds); err != nil {
		return nil, err
	}
	if err := p.settle(ctx, facts, layers[last], p.hasSafeGift); err != nil {
		return nil, err
	}

	for _, class := range layers[last+2] {
		facts.Add(class, p.journal.Of(class))
	}
	for index, classes := range slices.Backward(layers[:last+2]) {
		for _, class := range classes {
			facts.Add(class, minimax(facts, class))
			if bounds := facts.Of(class); bounds.Low > bounds.High || index <= last && !bounds.Exact() {
				return nil, fmt.Errorf("%v is left at %v", class, bounds)
			}
		}
	}
	// Most facts only say that the mover holds the draw one piece past the book's depth. They
	// are of little use, and are left out.
	for _, class := range layers[last+2] {
		if facts.Of(class).High == book.Unknown.High {
			delete(facts, class)
		}
	}
	return facts, nil
}

func minimax(facts book.Facts, position engine.Position) book.Bounds {
	_, holding := position.Hand()
	best := book.Bounds{Low: book.Unknown.Low, High: book.Unknown.Low}
	for _, class := range next(position) {
		bounds := facts.Of(class)
		if free := int8(class.Free().Len()); winsAtOnce(class) {
			bounds = book.Bounds{Low: free, High: free}
		}
		if !holding {
			bounds = bounds.Opposite()
		}
		best = book.Bounds{Low: max(best.Low, bounds.Low), High: max(best.High, bounds.High)}
	}
	return best
}

// settle finds for each class, which has a piece in hand, a placement that holds
// the draw, or else solves it.
//
// A board with n pieces follows from n classes, one for each piece that may have
// come last. The boards that would settle the most classes are tried first.
func (p prover) settle(ctx context.Context, facts book.Facts, classes []engine.Position, holds func(context.Context, engine.Position) (bool, error)) error {
	open := map[engine.Position]bool{}
	for _, class := range classes {
		open[class] = true
	}
	boards, reported := expand(classes), time.Now()
	tensestFirst(boards.classes)
	for gain := 17 - classes[0].Free().Len(); gain > 0; gain-- {
		for _, board := range boards.classes {
			parents := slices.DeleteFunc(boards.parents[board], func(parent engine.Position) bool { return !open[parent] })
			if boards.parents[board] = parents; len(parents) < gain {
				continue
			}
			held, err := holds(ctx, board)
			if err != nil {
				return err
			}
			if held {
				for _, parent := range parents {
					facts.Add(parent, atLeast(solver.Draw))
					delete(open, parent)
				}
			}
			if time.Since(reported) > 30*time.Second {
				p.log.Printf("%v: %d of %d classes with %d down are open", board.Rules(), len(open), len(classes), 15-board.Free().Len())
				reported = time.Now()
			}
		}
	}
	for class := range open {
		if err := p.solve(ctx, class); err != nil {
			return err
		}
		facts.Add(class, p.journal.Of(class))
	}
	return nil
}

func (p prover) holds(ctx context.Context, board engine.Position) (bool, error) {
	return p.ask(ctx, board, solver.Draw)
}

// hasSafeGift is like holds, and leaves the gift in the journal.
func (p prover) hasSafeGift(ctx context.Context, board engine.Position) (bool, error) {
	gifts := slices.DeleteFunc(next(board), winsAtOnce)
	tensestFirst(gifts)
	for _, given := range gifts {
		if wins, err := p.ask(ctx, given, solver.Win); err != nil || !wins {
			return err == nil, err
		}
	}
	return false, nil
}

// atLeast uses a Result as a score, which works since a draw scores 0 and the slowest win 1.
func atLeast(result solver.Result) book.Bounds {
	return book.Bounds{Low: int8(result), High: book.Unknown.High}
}

// ask reports whether the mover can force result, from the journal if it can.
func (p prover) ask(ctx context.Context, class engine.Position, result solver.Result) (bool, error) {
	yes := atLeast(result)
	if known := p.journal.Of(class); known.Low >= yes.Low || known.High < yes.Low {
		return known.Low >= yes.Low, nil
	}
	reached, err := p.solver.AtLeast(ctx, class, result)
	switch {
	case err != nil:
		return false, err
	case reached:
		return true, p.journal.record(class, yes)
	default:
		return false, p.journal.record(class, book.Bounds{Low: book.Unknown.Low, High: yes.Low - 1})
	}
}

// solve puts the exact score in the journal.
func (p prover) solve(ctx context.Context, class engine.Position) error {
	if p.journal.Of(class).Exact() {
		return nil
	}
	solution, err := p.solver.Solve(ctx, class)
	if err != nil {
		return err
	}
	score := int8(solution.Result) * int8(class.Free().Len()+1-solution.Placements)
	return p.journal.record(class, book.Bounds{Low: score, High: score})
}

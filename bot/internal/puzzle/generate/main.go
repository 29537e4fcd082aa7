// Command generate prints a collection of puzzles. The same seed gives the same
// puzzles, and a larger count only adds to their end.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

const (
	shippedSeed = 1
	// A puzzle has at most maxWinning first moves, and minOdds plausible ones for each.
	maxWinning = 2
	minOdds    = 5
)

// recipes holds, by turns, the pieces on the board and the rating before the odds add to it.
var recipes = [puzzle.MaxTurns + 1]struct{ fewest, most, rating int }{
	1: {6, 11, 400},
	2: {7, 10, 900},
	3: {8, 10, 1350},
	4: {8, 9, 1750},
}

func main() {
	seed := flag.Uint64("seed", shippedSeed, "the seed of the random games")
	count := flag.Int("count", 1200, "how many puzzles to print")
	flag.Parse()
	if err := generate(context.Background(), os.Stdout, *seed, *count); err != nil {
		log.Fatal(err)
	}
}

func generate(ctx context.Context, out io.Writer, seed uint64, count int) error {
	random := rand.New(rand.NewPCG(seed, 0))
	s := solver.New(solver.Options{Threads: 1})
	seen := map[engine.Position]bool{}
	for len(seen) < count {
		turns := len(seen)%puzzle.MaxTurns + 1
		position, reached := playRandomly(random, turns)
		if !reached || seen[position.Canonical()] {
			continue
		}
		found, good, err := assess(ctx, s, puzzle.Puzzle{Position: position, Turns: turns})
		if err != nil {
			return err
		}
		if good {
			seen[position.Canonical()] = true
			if _, err := fmt.Fprintln(out, found); err != nil {
				return err
			}
		}
	}
	return nil
}

// playRandomly gives only safe pieces, so that the board holds no Quarto. The last
// gift of a one-turn puzzle is the exception. It fails if no such piece is left.
func playRandomly(random *rand.Rand, turns int) (engine.Position, bool) {
	recipe := recipes[turns]
	position := engine.Start(engine.Classic())
	for left := recipe.fewest + random.IntN(recipe.most-recipe.fewest+1); ; left-- {
		gifts := position.SafeGifts()
		if left == 0 && turns == 1 {
			gifts = position.Pool() &^ gifts
		}
		if gifts == 0 {
			return position, false
		}
		position, _ = position.Give(gifts.Pick(random))
		if left == 0 {
			return position, true
		}
		position, _ = position.Place(position.Free().Pick(random))
	}
}

// assess rates a candidate, and reports whether it makes a good puzzle.
func assess(ctx context.Context, s *solver.Solver, p puzzle.Puzzle) (rated puzzle.Puzzle, good bool, err error) {
	solution, err := s.Solve(ctx, p.Position)
	if err != nil || solution.Value != (solver.Value{Result: solver.Win, Placements: puzzle.Placements(p.Turns)}) {
		return p, false, err
	}
	plausible, winning, err := p.FirstMoves(ctx, s)
	if err != nil || winning > maxWinning || plausible < minOdds*winning {
		return p, false, err
	}
	// Halving the chance of a lucky guess adds 100 points.
	p.Rating = recipes[p.Turns].rating + 10*int(math.Round(10*math.Log2(float64(plausible)/float64(winning))))
	return p, true, nil
}

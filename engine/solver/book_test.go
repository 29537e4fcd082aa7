package solver_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

var bookRounds = flag.Int("book", 0, "search this many of the book's positions again, under all rules")

func TestTheBookAgreesWithPublishedGames(t *testing.T) {
	folder := os.Getenv("QUARTO_TEST_DATA")
	if folder == "" {
		t.Skip("QUARTO_TEST_DATA is not set")
	}
	s := solver.New(solver.Options{MemoryMB: 1})
	list := readLabelled(t, filepath.Join(folder, "positions", "published.txt"))
	for _, line := range slices.DeleteFunc(list, func(line labelled) bool { return line.position.Free().Len() < 13 }) {
		if got := mustSolve(t, s, line.position); label(got.Value) != line.want || got.Nodes != 0 {
			t.Errorf("%v: got %+v, want %s without a search", line.position, got, line.want)
		}
	}
}

func TestTheBookAgreesWithTheSearch(t *testing.T) {
	rounds, traits := *bookRounds, []engine.Traits{15, 7, 11, 13, 14, 3, 5, 6, 9, 10, 12, 1, 2, 4, 8}
	if rounds == 0 {
		rounds, traits = 20, traits[5:]
	}
	if testing.Short() {
		rounds = 2
	}
	random := rand.New(rand.NewPCG(3, 4))
	withBook, without := solver.New(solver.Options{}), solver.New(solver.Options{NoBook: true})
	judge := func(position engine.Position) solver.Value { return mustSolve(t, without, position).Value }
	for round := range rounds {
		position := randomPosition(random, engine.Rules{Squares: round%2 == 0, Traits: traits[round/2%len(traits)]}, 13)
		solution, want := mustSolve(t, withBook, position), judge(position)
		if solution.Value != want || valueOfMove(t, position, solution, judge) != want {
			t.Errorf("%v: the book has %+v, and the search %v", position, solution, want)
		}
		for result := solver.Loss; result <= solver.Win; result++ {
			if got, err := withBook.AtLeast(t.Context(), position, result); got != (want.Result >= result) || err != nil {
				t.Errorf("%v: AtLeast(%v) is %v, %v for a %v", position, result, got, err, want.Result)
			}
		}
	}
}

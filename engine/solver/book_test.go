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
	"github.com/quarto-bot/quartobot/engine/solver/internal/book"
)

var bookRounds = flag.Int("book", 0, "search this many of the book's positions again, under all rules")

func TestTheBookAgreesWithPublishedGames(t *testing.T) {
	folder := os.Getenv("QUARTO_TEST_DATA")
	if folder == "" {
		t.Skip("QUARTO_TEST_DATA is not set")
	}
	s := solver.New(solver.Options{MemoryMB: 1})
	list := readLabelled(t, filepath.Join(folder, "positions", "published.txt"))
	for _, line := range slices.DeleteFunc(list, func(line labelled) bool { return line.position.Free().Len() < 12 }) {
		free := line.position.Free().Len()
		if score, known := book.Score(line.position); !known || label(solver.ValueOf(score, free)) != line.want {
			t.Errorf("%v: the book scores %d, want %s", line.position, score, line.want)
		}
		if free > 12 {
			if got := mustSolve(t, s, line.position); label(got.Value) != line.want || got.Nodes != 0 {
				t.Errorf("%v: got %+v, want %s without a search", line.position, got, line.want)
			}
		}
	}
}

func TestTheBookAgreesWithTheSearch(t *testing.T) {
	rounds, traits := *bookRounds, []engine.Traits{15, 7, 11, 13, 14, 3, 5, 6, 9, 10, 12, 1, 2, 4, 8}
	if rounds == 0 {
		rounds = 30
	}
	if testing.Short() {
		rounds = 2
	}
	random := rand.New(rand.NewPCG(3, 4))
	withBook, without := solver.New(solver.Options{}), solver.New(solver.Options{NoBook: true})
	judge := func(position engine.Position) solver.Value { return mustSolve(t, without, position).Value }
	for round := range rounds {
		position := randomPosition(random, engine.Rules{Squares: round%2 == 0, Traits: traits[round/2%len(traits)]}, 16-book.Depth)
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

func TestTheBookAgreesWithLabelledPositions(t *testing.T) {
	checked := 0
	for _, line := range append(readLabelled(t, "testdata/bench-lines.txt"), readLabelled(t, "testdata/bench-squares.txt")...) {
		if score, known := book.Score(line.position); known {
			if checked++; label(solver.ValueOf(score, line.position.Free().Len())) != line.want {
				t.Errorf("%v: the book scores %d, want %s", line.position, score, line.want)
			}
		}
	}
	if checked < 40 {
		t.Errorf("only %d positions are in the book", checked)
	}
}

func TestTheBookChangesNoMovesValue(t *testing.T) {
	rounds := 12
	if testing.Short() {
		rounds = 2
	}
	random := rand.New(rand.NewPCG(13, 14))
	withBook, without := solver.New(solver.Options{MemoryMB: 8}), solver.New(solver.Options{MemoryMB: 8, NoBook: true})
	for round := range rounds {
		position := randomPosition(random, engine.Rules{Squares: true, Traits: 15 >> (round % 3)}, 16-book.Depth)
		want, _ := without.Moves(t.Context(), position)
		if got, err := withBook.Moves(t.Context(), position); !slices.Equal(got, want) || err != nil {
			t.Errorf("%v: the moves are %v, %v, want %v", position, got, err, want)
		}
		for index := range want {
			want[index].Placements = 0
		}
		if got, err := withBook.Results(t.Context(), position); !slices.Equal(got, want) || err != nil {
			t.Errorf("%v: the results are %v, %v, want %v", position, got, err, want)
		}
	}
}

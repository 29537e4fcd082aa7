package solver_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

var fewestDown = flag.Int("down", 5, "search the published positions with at least this many pieces down")

type labelled struct {
	position engine.Position
	want     string
}

func readLabelled(t testing.TB, path string) []labelled {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var list []labelled
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		list = append(list, labelled{parsePosition(t, strings.Join(fields[:3], " ")), strings.Join(fields[3:], " ")})
	}
	if len(list) == 0 {
		t.Fatalf("%s is empty", path)
	}
	return list
}

func parsePosition(t testing.TB, text string) engine.Position {
	t.Helper()
	position, err := engine.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return position
}

func mustSolve(t testing.TB, s *solver.Solver, position engine.Position) solver.Solution {
	t.Helper()
	solution, err := s.Solve(t.Context(), position)
	if err != nil {
		t.Fatalf("%v: %v", position, err)
	}
	return solution
}

func label(value solver.Value) string { return fmt.Sprint(value.Result, " ", value.Placements) }

// valueOfMove plays a solution's move, and values what follows with judge.
func valueOfMove(t testing.TB, position engine.Position, move solver.Solution, judge func(engine.Position) solver.Value) solver.Value {
	t.Helper()
	after, placed, won := position, 0, false
	var err error
	if move.HasCell {
		if after, err = after.Place(move.Cell); err != nil {
			t.Fatalf("%v: placing on %v: %v", position, move.Cell, err)
		}
		placed, won = 1, len(after.QuartosThrough(move.Cell)) > 0
	}
	if over := won || after.Free() == 0; over == move.HasPiece {
		t.Fatalf("%v: the game is over: %v, yet the move is %+v", position, over, move)
	}
	switch {
	case won:
		return solver.Value{Result: solver.Win, Placements: 1}
	case !move.HasPiece:
		return solver.Value{Result: solver.Draw, Placements: placed}
	}
	if after, err = after.Give(move.Piece); err != nil {
		t.Fatalf("%v: giving %v: %v", position, move.Piece, err)
	}
	reply := judge(after)
	return solver.Value{Result: -reply.Result, Placements: reply.Placements + placed}
}

func checkLabelled(t *testing.T, s *solver.Solver, list []labelled) {
	t.Helper()
	judge := func(position engine.Position) solver.Value { return mustSolve(t, s, position).Value }
	for index, line := range list {
		if testing.Short() && (index%5 != 0 || line.position.Free().Len() > 10) {
			continue
		}
		solution := mustSolve(t, s, line.position)
		if got := label(solution.Value); got != line.want {
			t.Errorf("%v: got %s, want %s", line.position, got, line.want)
		}
		if got := label(valueOfMove(t, line.position, solution, judge)); got != line.want {
			t.Errorf("%v: %+v leads to %s, want %s", line.position, solution, got, line.want)
		}
	}
}

func TestAgreesWithLabelledPositions(t *testing.T) {
	s := solver.New(solver.Options{NoBook: true})
	for _, name := range []string{"solved.txt", "bench-lines.txt", "bench-squares.txt"} {
		t.Run(name, func(t *testing.T) { checkLabelled(t, s, readLabelled(t, filepath.Join("testdata", name))) })
	}
}

func TestAgreesWithPublishedGames(t *testing.T) {
	folder := os.Getenv("QUARTO_TEST_DATA")
	if folder == "" {
		t.Skip("QUARTO_TEST_DATA is not set")
	}
	list := readLabelled(t, filepath.Join(folder, "positions", "published.txt"))
	list = slices.DeleteFunc(list, func(line labelled) bool { return 16-line.position.Free().Len() < *fewestDown })
	checkLabelled(t, solver.New(solver.Options{NoBook: true}), list)
}

// randomPosition mostly gives safely. Its other gifts leave dead patterns, or a
// win in hand.
func randomPosition(random *rand.Rand, rules engine.Rules, free int) engine.Position {
	position := engine.Start(rules)
	for position.Pool() != 0 {
		if position.Free().Len() == free && random.IntN(2) == 0 {
			break
		}
		gifts := position.SafeGifts()
		if gifts == 0 || random.IntN(8) == 0 {
			gifts = position.Pool()
		}
		position, _ = position.Give(gifts.Pick(random))
		if position.Free().Len() == free {
			break
		}
		position, _ = position.Place(position.Free().Pick(random))
	}
	return position
}

func TestAgreesWithAPlainSearchUnderAllRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	s := solver.New(solver.Options{MemoryMB: 1})
	rounds := 2400
	if testing.Short() {
		rounds = 240
	}
	for round := range rounds {
		rules := engine.Rules{Squares: round%2 == 0, Traits: engine.Traits(1 + round/2%15)}
		position := randomPosition(random, rules, round/30%8)
		want := plainValue(position)
		for result := solver.Loss; result <= solver.Win; result++ {
			if got, err := s.AtLeast(t.Context(), position, result); got != (want.Result >= result) || err != nil {
				t.Errorf("%v: AtLeast(%v) is %v, %v for a %v", position, result, got, err, want.Result)
			}
		}
		solution := mustSolve(t, s, position)
		if solution.Value != want {
			t.Errorf("%v: got %v, want %v", position, solution.Value, want)
		}
		if got := valueOfMove(t, position, solution, plainValue); got != want {
			t.Errorf("%v: %+v leads to %v, want %v", position, solution, got, want)
		}
	}
}

package puzzle

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/rating"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/store"
)

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

func TestTheSolverProvesEveryPuzzle(t *testing.T) {
	t.Parallel()
	if len(All()) < 1000 {
		t.Fatalf("there are only %d puzzles", len(All()))
	}
	s := solver.New(solver.Options{Threads: 1})
	classes := map[engine.Position]int{}
	for _, p := range All() {
		if twin := classes[p.Position.Canonical()]; twin != 0 {
			t.Errorf("puzzle %d is puzzle %d in disguise", p.Number, twin)
		}
		classes[p.Position.Canonical()] = p.Number
		for pattern := range p.Position.Rules().Patterns() {
			if p.Position.Shared(pattern) != 0 {
				t.Errorf("puzzle %d holds a dead Quarto", p.Number)
			}
		}
		solution, err := s.Solve(t.Context(), p.Position)
		if want := (solver.Value{Result: solver.Win, Placements: 2*p.Turns - 1}); err != nil || solution.Value != want || p.Turns > MaxTurns {
			t.Errorf("puzzle %d is worth %v, want %v (%v)", p.Number, solution.Value, want, err)
		}
		if plausible, winning, err := p.FirstMoves(t.Context(), s); err != nil || winning < 1 || winning > 2 || plausible < 5*winning {
			t.Errorf("puzzle %d has %d winning first moves out of %d (%v)", p.Number, winning, plausible, err)
		}
	}
}

// winsWithin and holdsOut follow the rules alone, to check the solver's verdicts.
func winsWithin(position engine.Position, turns int) bool {
	if hand, _ := position.Hand(); position.WinningCells(hand) != 0 || turns == 1 {
		return position.WinningCells(hand) != 0
	}
	return anySafeTurn(position, func(given engine.Position) bool { return !holdsOut(given, turns-1) })
}

func holdsOut(position engine.Position, turns int) bool {
	hand, _ := position.Hand()
	return position.WinningCells(hand) != 0 || anySafeTurn(position, func(given engine.Position) bool { return !winsWithin(given, turns) })
}

func anySafeTurn(position engine.Position, good func(engine.Position) bool) bool {
	for cell := range position.Free().All() {
		placed, _ := position.Place(cell)
		for piece := range placed.SafeGifts().All() {
			if given, _ := placed.Give(piece); good(given) {
				return true
			}
		}
	}
	return false
}

func TestEveryMoveThatWinsInTimeCountsAndEveryOtherIsRefuted(t *testing.T) {
	t.Parallel()
	s := solver.New(solver.Options{Threads: 1})
	tap := func(b Board, spot int) Board {
		var err error
		if b.Standing.Attempt, err = b.after(t.Context(), Tap{Kind: Spot, Spot: spot}, s.Solve); err != nil {
			t.Fatal(err)
		}
		next, _ := boardOf(b.Standing, noon)
		return next
	}
	met := map[Verdict]bool{}
	var explore func(Board)
	explore = func(b Board) {
		hand, _ := b.Position.Hand()
		if left := b.TurnsLeft(); left > 1 && winsWithin(b.Position, left-1) {
			t.Fatalf("the defence gave in early: %+v", b.Standing.Attempt)
		}
		for cell := range b.Position.Free().All() {
			placed := tap(b, int(cell))
			if met[placed.Verdict()] = true; b.TurnsLeft() == 1 {
				if want := map[bool]Verdict{true: Solved, false: Missed}[b.Position.WinningCells(hand).Has(cell)]; placed.Verdict() != want {
					t.Fatalf("%+v, want %s", placed.Standing.Attempt, want)
				}
				continue
			}
			misplaced := true
			for piece := range placed.Position.Pool().All() {
				given, _ := placed.Position.Give(piece)
				misplaced = misplaced && holdsOut(given, b.TurnsLeft()-1)
			}
			for piece := range placed.Position.Pool().All() {
				given, _ := placed.Position.Give(piece)
				answered := tap(placed, int(piece))
				verdict := answered.Verdict()
				met[verdict] = true
				quarto := len(answered.Position.QuartosThrough(answered.Turns[len(answered.Turns)-1].Cell)) > 0
				switch {
				case (verdict == Playing) == holdsOut(given, b.TurnsLeft()-1), (verdict == Punished) != quarto:
					t.Fatalf("wrong verdict: %+v", answered.Standing.Attempt)
				case verdict == Playing:
					explore(answered)
				case answered.Standing.Attempt.Misplaced != misplaced:
					t.Fatalf("the wrong half of the turn is blamed: %+v", answered.Standing.Attempt)
				case verdict != Punished && winsWithin(answered.Position, b.TurnsLeft()-1):
					t.Fatalf("the refutation fails: %+v", answered.Standing.Attempt)
				}
			}
		}
	}
	sample := All()
	if testing.Short() {
		sample = sample[:20]
	}
	for _, p := range sample {
		b, _ := boardOf(store.Puzzles{Attempt: store.PuzzleAttempt{Number: p.Number}}, noon)
		explore(b)
	}
	for _, verdict := range []Verdict{Solved, Missed, Punished, Lost, Drawn, Slow} {
		if !met[verdict] {
			t.Errorf("no move was %s", verdict)
		}
	}
}

func TestNoPuzzleReturnsUntilItsDifficultyIsUsedUp(t *testing.T) {
	t.Parallel()
	var standing store.Puzzles
	random := rand.New(rand.NewPCG(1, 1))
	count := len(where(All(), func(p Puzzle) bool { return p.Turns == OfTheDay(noon).Turns })) - 1
	difficulty := map[int]Difficulty{2: Medium, 3: Hard}[OfTheDay(noon).Turns]
	for index := range count + 1 {
		p := choose(&standing, difficulty, noon, random)
		if tried(&standing, p) != (index == count) || p.Turns != turnsOf[difficulty] || p == OfTheDay(noon) {
			t.Fatalf("draw %d gave puzzle %d", index, p.Number)
		}
		rate(&standing, p, rating.Win, noon)
	}
	if got := choose(&standing, Suited, noon, random); standing.Rated.Wins != count || got.Turns <= turnsOf[difficulty] {
		t.Errorf("after %d wins, rated %v, the next puzzle takes %d turns", standing.Rated.Wins, standing.Rating.Value, got.Turns)
	}
}

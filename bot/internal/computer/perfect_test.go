package computer_test

import (
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/computer"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/solver"
)

func valueOf(t *testing.T, position engine.Position) solver.Value {
	t.Helper()
	solution, err := search.Solve(t.Context(), position)
	if err != nil {
		t.Fatal(err)
	}
	return solution.Value
}

func afterTurn(t testing.TB, mind computer.Mind, m match.Match, level match.Level) match.Match {
	t.Helper()
	actions, err := mind.Turn(t.Context(), m, level)
	if err != nil {
		t.Fatalf("%v: %v", m.Position, err)
	}
	for _, action := range actions {
		m = apply(t, m, action)
	}
	return m
}

// checkBest fails unless the turn from before to after kept the result and its distance.
func checkBest(t *testing.T, before, after match.Match) {
	t.Helper()
	want := valueOf(t, before.Position)
	got := solver.Value{Placements: before.Position.Free().Len() - after.Position.Free().Len()}
	switch {
	case after.Outcome.Decisive():
		got.Result = solver.Win
	case after.Playing():
		theirs := valueOf(t, after.Position)
		got = solver.Value{Result: -theirs.Result, Placements: got.Placements + theirs.Placements}
	}
	if got != want {
		t.Errorf("%v is worth %v, and perfect's move to %v is worth %v", before.Position, want, after.Position, got)
	}
}

func TestPerfectSpoilsNothingInAnyVariant(t *testing.T) {
	games := 30
	if testing.Short() {
		games = 3
	}
	for game := range games {
		setup, mind := variant(game), mindOf(seeded(game))
		setup.AutoClaims = game%4 < 2 == (game < 15)
		m := accepted(t, setup)
		for m.Playing() {
			if before := m; m.Mover == watched {
				m = afterTurn(t, mind, m, match.Perfect)
				checkBest(t, before, m)
			} else {
				m = afterTurn(t, mind, m, match.Hard)
			}
		}
		if m.Outcome.Decisive() && m.Outcome.Winner != watched {
			t.Errorf("perfect lost: %v", m.Position)
		}
	}
}

func TestAPassedDeadlineSpoilsNothing(t *testing.T) {
	mind := mindOf(seeded(1))
	mind.Deadline = time.Unix(1, 0)
	for _, from := range solvedWith(t, 8) {
		checkBest(t, from.match, afterTurn(t, mind, from.match, match.Perfect))
	}
}

// following lists the positions after every placement and gift.
func following(position engine.Position) (all []engine.Position) {
	boards := []engine.Position{position}
	if _, holding := position.Hand(); holding {
		boards = nil
		for cell := range position.Free().All() {
			placed, _ := position.Place(cell)
			boards = append(boards, placed)
		}
	}
	for _, board := range boards {
		for piece := range board.Pool().All() {
			given, _ := board.Give(piece)
			all = append(all, given)
		}
	}
	return all
}

func TestPerfectLeavesTheMostWaysToGoWrong(t *testing.T) {
	wins := func(position engine.Position) bool { return valueOf(t, position).Result == solver.Win }
	waysToGoWrong := func(position engine.Position) int {
		return len(following(position)) - len(slices.DeleteFunc(following(position), wins))
	}
	choices := 0
	for index, from := range solvedWith(t, 10) {
		if from.result != "draw 6" {
			continue
		}
		var counts []int
		for _, drawn := range slices.DeleteFunc(following(from.match.Position), wins) {
			counts = append(counts, waysToGoWrong(drawn))
		}
		if slices.Min(counts) < slices.Max(counts) {
			choices++
		}
		chosen := afterTurn(t, mindOf(seeded(index)), from.match, match.Perfect).Position
		if got := waysToGoWrong(chosen); got != slices.Max(counts) {
			t.Errorf("%v: %v leaves %d ways to go wrong, and the choice was %v", from.match.Position, chosen, got, counts)
		}
	}
	if choices < 20 {
		t.Errorf("only %d positions offered a choice", choices)
	}
}

func TestPerfectVariesItsOpening(t *testing.T) {
	for _, rules := range []engine.Rules{engine.Classic(), {Squares: true, Traits: engine.AllTraits}} {
		m := accepted(t, match.Setup{Rules: rules})
		for range 4 {
			seen := map[engine.Position]bool{}
			for seed := range 20 {
				seen[afterTurn(t, mindOf(seeded(seed)), m, match.Perfect).Position] = true
			}
			if len(seen) < 8 {
				t.Errorf("%v: %d different moves in 20 games", m.Position, len(seen))
			}
			m = afterTurn(t, mindOf(seeded(0)), m, match.Medium)
		}
	}
}

// BenchmarkPerfect times perfect's turns in games against hard, through a pool
// as in the bot. An iteration is a game, and the starter alternates.
func BenchmarkPerfect(b *testing.B) {
	for _, name := range []string{"lines:f", "squares:f", "lines:7", "squares:7", "lines:3", "squares:3", "lines:1", "squares:1"} {
		b.Run(name, func(b *testing.B) {
			rules, _ := engine.ParseRules(name)
			pool, random := computer.NewPool(slog.Default()), seeded(1)
			var times []time.Duration
			for game := 0; b.Loop(); game++ {
				m := accepted(b, match.Setup{Rules: rules, Starter: match.Seat(game % 2)})
				m.Level = match.Perfect
				for m.Playing() {
					if m.Mover != watched {
						m = afterTurn(b, mindOf(random), m, match.Hard)
						continue
					}
					began := time.Now()
					actions, err := pool.Turn(b.Context(), m, random)
					if err != nil {
						b.Fatal(err)
					}
					times = append(times, time.Since(began))
					for _, action := range actions {
						m = apply(b, m, action)
					}
				}
			}
			slices.Sort(times)
			for unit, percentile := range map[string]int{"median-ms": 50, "p99-ms": 99, "worst-ms": 100} {
				b.ReportMetric(times[(len(times)-1)*percentile/100].Seconds()*1000, unit)
			}
		})
	}
}

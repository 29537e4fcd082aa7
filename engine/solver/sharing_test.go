package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// tabled returns labelled positions under mixed rules, early enough for the table and
// for threads to take part.
func tabled(t *testing.T) (list []labelled) {
	t.Helper()
	for _, source := range []struct {
		name       string
		free, step int
	}{{"bench-lines.txt", 12, 4}, {"bench-squares.txt", 12, 2}, {"solved.txt", 11, 3}} {
		if testing.Short() {
			source.step *= 5
		}
		for index, line := range readLabelled(t, "testdata/"+source.name) {
			if index%source.step == 0 && line.position.Free().Len() == source.free {
				list = append(list, line)
			}
		}
	}
	return list
}

func TestACancelledCallFails(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := solver.New(solver.Options{MemoryMB: 1, NoBook: true})
	for _, text := range []string{"................ - lines:f", "012............. 3 lines:f"} {
		position := parsePosition(t, text)
		_, solveErr := s.Solve(ctx, position)
		_, atLeastErr := s.AtLeast(ctx, position, solver.Draw)
		for _, err := range []error{solveErr, atLeastErr} {
			if !errors.Is(err, context.Canceled) {
				t.Errorf("%s: got %v, want the context's error", text, err)
			}
		}
	}
}

func TestCancellingLeavesTheTableSound(t *testing.T) {
	s, list, cut := solver.New(solver.Options{MemoryMB: 1, Threads: 2, NoBook: true}), tabled(t), 0
	for _, line := range list {
		// Longer and longer tries, each on what the last ones left, until one finishes.
		for limit := 10 * time.Microsecond; ; limit *= 2 {
			ctx, cancel := context.WithTimeout(t.Context(), limit)
			solution, err := s.Solve(ctx, line.position)
			cancel()
			if err == nil {
				if got := label(solution.Value); got != line.want {
					t.Errorf("%v: got %s, want %s", line.position, got, line.want)
				}
				break
			}
			cut++
		}
	}
	if cut == 0 {
		t.Error("no search was cut short")
	}
}

func TestCancellingEndsALongSearch(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	s := solver.New(solver.Options{MemoryMB: 1, Threads: 3, NoBook: true})
	if _, err := s.Solve(ctx, engine.Start(engine.Classic())); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestNodesRiseDuringACall(t *testing.T) {
	s := solver.New(solver.Options{MemoryMB: 1, Threads: 1, NoBook: true})
	first := mustSolve(t, s, parsePosition(t, "3......1...0..c. 6 lines:f")).Nodes
	if s.Nodes() != first || first == 0 {
		t.Errorf("the solver counts %d nodes, and its only call %d", s.Nodes(), first)
	}
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for s.Nodes() == first && ctx.Err() == nil {
			runtime.Gosched()
		}
		cancel()
	}()
	if _, err := s.Solve(ctx, engine.Start(engine.Classic())); !errors.Is(err, context.Canceled) {
		t.Errorf("the count stood still until the search ended with %v", err)
	}
}

func TestConcurrentCallsUnderMixedRulesShareATable(t *testing.T) {
	s, list := solver.New(solver.Options{MemoryMB: 1, Threads: 2, NoBook: true}), tabled(t)
	var calls sync.WaitGroup
	for range 4 {
		calls.Go(func() {
			for _, line := range list {
				if solution, err := s.Solve(t.Context(), line.position); err != nil || label(solution.Value) != line.want {
					t.Errorf("%v: got %s, %v, want %s", line.position, label(solution.Value), err, line.want)
				}
			}
		})
	}
	calls.Wait()
}

func TestThreadsDoNotChangeTheMove(t *testing.T) {
	one := solver.New(solver.Options{MemoryMB: 1, Threads: 1, NoBook: true})
	many := solver.New(solver.Options{MemoryMB: 1, Threads: 5, NoBook: true})
	for _, line := range tabled(t) {
		alone, together := mustSolve(t, one, line.position), mustSolve(t, many, line.position)
		if together.Nodes = alone.Nodes; alone != together {
			t.Errorf("%v: one thread finds %+v, and five %+v", line.position, alone, together)
		}
	}
}

func TestMemoryStaysWithinTheCap(t *testing.T) {
	const megabytes, overhead = 3, 256 << 10
	position := parsePosition(t, "3......1...0..c. 6 lines:f")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	mustSolve(t, solver.New(solver.Options{MemoryMB: megabytes, Threads: 1, NoBook: true}), position)
	runtime.ReadMemStats(&after)
	if got := after.TotalAlloc - before.TotalAlloc; got < megabytes<<20 || got > megabytes<<20+overhead {
		t.Errorf("allocated %d bytes under a cap of %d MB", got, megabytes)
	}
}

func TestPositionsShareAHashJustWhenTheyShareAClass(t *testing.T) {
	random, meetings := rand.New(rand.NewPCG(5, 6)), 0
	classes, hashes := map[[2]uint64]engine.Position{}, map[engine.Position][2]uint64{}
	for round := range 20000 {
		rules := engine.Rules{Squares: round%2 == 0, Traits: engine.Traits(1 + round/2%15)}
		position := randomPosition(random, rules, 16-round/30%8)
		if _, placing := position.Hand(); !placing {
			continue
		}
		hash, class := solver.HashOf(position), position.Canonical()
		if other, met := classes[hash]; met && other != class {
			t.Fatalf("%v has the hash of %v", position, other)
		}
		if other, met := hashes[class]; met {
			if meetings++; other != hash {
				t.Fatalf("%v has another hash than its class %v", position, class)
			}
		}
		classes[hash], hashes[class] = class, hash
	}
	if meetings < 500 {
		t.Errorf("only %d positions met another", meetings)
	}
}

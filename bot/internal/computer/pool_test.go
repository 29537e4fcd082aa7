package computer_test

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/computer"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// stopwatch holds each search at its end until the test says how long it took.
type stopwatch struct {
	clockwork.Clock
	took chan time.Duration
}

func (s stopwatch) Since(time.Time) time.Duration { return <-s.took }

// rig is a pool with one slot, for use inside a synctest bubble.
type rig struct {
	*testing.T
	pool *computer.Pool
	took chan time.Duration
	log  strings.Builder

	mu     sync.Mutex
	events []string
}

func newRig(t *testing.T) *rig {
	r := &rig{T: t, took: make(chan time.Duration)}
	r.pool = computer.NewPoolOf(slog.New(slog.NewTextHandler(&r.log, nil)), stopwatch{clockwork.NewFakeClock(), r.took}, 1)
	return r
}

func (r *rig) note(event string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.events = append(r.events, event)
}

// saw checks what happened since it was last called.
func (r *rig) saw(want ...string) {
	r.Helper()
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	if !slices.Equal(r.events, want) {
		r.Errorf("saw %q, want %q", r.events, want)
	}
	r.events = nil
}

func (r *rig) startTurn(name string, level match.Level) {
	m := solvedWith(r, 12)[0].match
	m.Level = level
	go func() {
		if _, err := r.pool.Turn(r.Context(), m, seeded(1)); err != nil {
			r.Error(err)
		}
		r.note(name)
	}()
	synctest.Wait()
}

func TestSearchesQueueInOrderAndQuickLevelsPassThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, names := newRig(t), []string{"first", "second", "third", "fourth"}
		for _, name := range names {
			r.startTurn(name, match.Perfect)
		}
		r.startTurn("medium", match.Medium)
		r.saw("medium")
		for _, name := range names {
			r.took <- 0
			r.saw(name)
		}
	})
}

func TestSlowSearchesAreCountedInTheLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		for _, took := range []time.Duration{time.Second, 999 * time.Millisecond, 3 * time.Second} {
			r.startTurn("turn", match.Perfect)
			r.took <- took
			r.saw("turn")
		}
		lines := slices.Collect(strings.Lines(r.log.String()))
		if len(lines) != 2 || !strings.Contains(lines[1], "took=3s") || !strings.Contains(lines[1], "slow_searches=2") {
			t.Errorf("the log is %q", lines)
		}
	})
}

func TestBackgroundWorkGivesWayToTurnsAndResumes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, finish := newRig(t), make(chan error)
		for _, name := range []string{"one", "two"} {
			go func() {
				err := r.pool.Background(t.Context(), func(ctx context.Context, _ *solver.Solver) error {
					r.note(name + " runs")
					select {
					case err := <-finish:
						return err
					case <-ctx.Done():
						r.note(name + " gives way")
						return ctx.Err()
					}
				})
				r.note(name + ": " + err.Error())
			}()
			synctest.Wait()
		}
		r.saw("one runs")
		r.startTurn("first", match.Hard)
		r.saw("one gives way")
		r.startTurn("second", match.Hard)
		r.took <- 0
		r.saw("first")
		r.took <- 0
		r.sawInAnyOrder("one runs", "second")
		finish <- errors.New("its own fault")
		r.sawInAnyOrder("one: its own fault", "two runs")
		finish <- errors.New("another")
		r.saw("two: another")
	})
}

func (r *rig) sawInAnyOrder(sorted ...string) {
	r.Helper()
	synctest.Wait()
	slices.Sort(r.events)
	r.saw(sorted...)
}

func TestWaitingBackgroundWorkCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.startTurn("turn", match.Hard)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		err := r.pool.Background(ctx, func(context.Context, *solver.Solver) error { return errors.New("it ran beside a turn") })
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("the error is %v", err)
		}
		r.took <- 0
		r.saw("turn")
	})
}

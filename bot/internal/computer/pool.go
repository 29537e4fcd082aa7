package computer

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
	"golang.org/x/sync/semaphore"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/solver"
)

const (
	// choosingTime is how long a turn may go on comparing its best moves. Waiting for a slot
	// counts towards it, so in a long queue each turn only proves a best move.
	choosingTime = 80 * time.Millisecond
	// slowSearch is how long a turn may think before the log hears of it.
	slowSearch = time.Second
)

// Pool shares a few threads and one solver between all games. Turns are served
// first come first served, and background work gets what they leave.
type Pool struct {
	logger *slog.Logger
	clock  clockwork.Clock
	// solver takes its memory when it is first needed.
	solver func() *solver.Solver
	slots  *semaphore.Weighted
	spare  *spare
	turns  atomic.Int64
	slow   atomic.Int64
}

// NewPool returns a pool that leaves a core to the players' taps, if it can.
func NewPool(logger *slog.Logger) *Pool {
	return newPool(logger, clockwork.NewRealClock(), max(1, runtime.GOMAXPROCS(0)-1))
}

func newPool(logger *slog.Logger, clock clockwork.Clock, slots int) *Pool {
	return &Pool{
		logger: logger,
		clock:  clock,
		solver: sync.OnceValue(func() *solver.Solver { return solver.New(solver.Options{Threads: 1}) }),
		slots:  semaphore.NewWeighted(int64(slots)),
		spare:  newSpare(slots),
	}
}

// Turn waits for a slot, and returns the computer's actions in m.
func (p *Pool) Turn(ctx context.Context, m match.Match, random *rand.Rand) ([]match.Action, error) {
	mind := Mind{Random: random, Deadline: time.Now().Add(choosingTime)}
	if m.Level == match.Easy || m.Level == match.Medium {
		// These levels take microseconds, and need not wait behind a search.
		return mind.Turn(ctx, m, m.Level)
	}
	p.turns.Add(1)
	defer p.turns.Add(-1)
	p.spare.addTurns(1)
	defer p.spare.addTurns(-1)
	if err := p.slots.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer p.slots.Release(1)

	mind.Solver = p.solver()
	began := p.clock.Now()
	actions, err := mind.Turn(ctx, m, m.Level)
	if took := p.clock.Since(began); took >= slowSearch {
		p.logger.WarnContext(ctx, "a search was slow", "took", took, "position", m.Position.String(), "slow_searches", p.slow.Add(1))
	}
	return actions, err
}

// Turns counts the turns that are searching, or waiting for a slot.
func (p *Pool) Turns() int { return int(p.turns.Load()) }

// Background runs work once a slot is idle, and returns its error. Calls run one at a
// time, so each should ask the solver only a few questions.
//
// When a turn needs the slot, work's context ends, and work is run again later.
// The solver's table keeps most of what it had found.
func (p *Pool) Background(ctx context.Context, work func(context.Context, *solver.Solver) error) error {
	return p.spare.run(ctx, func(ctx context.Context) error { return work(ctx, p.solver()) })
}

// Solve finds a position's value and a best move, as background work.
func (p *Pool) Solve(ctx context.Context, position engine.Position) (solution solver.Solution, err error) {
	err = p.Background(ctx, func(ctx context.Context, s *solver.Solver) (err error) {
		solution, err = s.Solve(ctx, position)
		return err
	})
	return solution, err
}

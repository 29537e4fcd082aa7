package explore

import (
	"context"
	"iter"
	"time"

	"github.com/jonboulle/clockwork"
	"golang.org/x/sync/semaphore"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

const (
	// patience is how long a tap waits for its values, before the board is shown without them.
	patience = 700 * time.Millisecond
	// lastChance is how long the search then goes on.
	lastChance = 5 * time.Minute
	// maxLate bounds the searches that go on, since each keeps one of the handlers that games need too.
	maxLate = 64
	// stint is how long a search holds the solver at a time. The solver's table keeps what it
	// found, so the next stint goes on from there.
	stint = 200 * time.Millisecond
)

// Background runs work when no game's turn needs the solver.
type Background func(ctx context.Context, work func(context.Context, *solver.Solver) error) error

// Explorer finds the values of positions. It is safe for concurrent use.
type Explorer struct {
	background Background
	clock      clockwork.Clock
	// queue lets one search at a time wait for the solver, so a hint is never behind more than one.
	queue *semaphore.Weighted
	// late counts the searches that go on after their first answer.
	late *semaphore.Weighted
}

// New returns an explorer that searches in background.
func New(background Background, clock clockwork.Clock) *Explorer {
	return &Explorer{background: background, clock: clock, queue: semaphore.NewWeighted(1), late: semaphore.NewWeighted(maxLate)}
}

// Values yields what is known of a line's position within a moment, and again each time that
// more is. If ctx ends, nothing follows the first answer.
func (e *Explorer) Values(ctx context.Context, line Line) iter.Seq[Values] {
	return func(yield func(Values) bool) {
		if line.Over() {
			yield(Values{})
			return
		}
		switch known := e.firstValues(ctx, line.Position()); {
		case known.Best != nil:
			yield(known)
		case e.late.TryAcquire(1):
			defer e.late.Release(1)
			e.lateValues(ctx, line.Position(), known, yield)
		default:
			known.GaveUp = true
			yield(known)
		}
	}
}

func (e *Explorer) firstValues(ctx context.Context, position engine.Position) (known Values) {
	ctx, stop := e.within(ctx, patience)
	defer stop()
	for known.Best == nil && ctx.Err() == nil {
		known = e.advance(ctx, position, known)
	}
	return known
}

// lateValues yields what is known, and then each thing that the search adds to it.
func (e *Explorer) lateValues(ctx context.Context, position engine.Position, known Values, yield func(Values) bool) {
	searching, stop := e.within(ctx, lastChance)
	defer stop()
	for yield(known) && known.Best == nil && !known.GaveUp {
		known = e.advance(searching, position, known)
		if ctx.Err() != nil {
			return
		}
		known.GaveUp = known.Best == nil && searching.Err() != nil
	}
}

// within is [context.WithTimeout] on the injected clock.
func (e *Explorer) within(ctx context.Context, limit time.Duration) (context.Context, func()) {
	ctx, cancel := context.WithCancel(ctx)
	timer := e.clock.AfterFunc(limit, cancel)
	return ctx, func() {
		timer.Stop()
		cancel()
	}
}

// advance finds the next thing that isn't known, unless ctx ends first.
func (e *Explorer) advance(ctx context.Context, position engine.Position, known Values) Values {
	work := func(ctx context.Context, search *solver.Solver) error {
		ctx, cancel := context.WithTimeout(ctx, stint)
		defer cancel()
		if known.Moves == nil {
			moves, err := search.Results(ctx, position)
			if err == nil {
				known.Moves = moves
			}
			return err
		}
		best, err := search.Solve(ctx, position)
		if err == nil {
			known.Best = &best
		}
		return err
	}
	// The only errors are the ends of a stint and of ctx.
	for done := false; !done && ctx.Err() == nil; {
		done = e.runStint(ctx, work) == nil
	}
	return known
}

func (e *Explorer) runStint(ctx context.Context, work func(context.Context, *solver.Solver) error) error {
	if err := e.queue.Acquire(ctx, 1); err != nil {
		return err
	}
	defer e.queue.Release(1)
	return e.background(ctx, work)
}

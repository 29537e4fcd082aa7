// Package solver finds the exact result of any Quarto position, under any rules.
//
// It takes it that both players call every new Quarto. A pattern that is already
// complete on the board is dead.
package solver

import (
	"cmp"
	"context"
	"runtime"
	"sync/atomic"

	"github.com/quarto-bot/quartobot/engine"
)

const defaultMemoryMB = 64

// Options configure a [Solver]. The zero value is a good default.
type Options struct {
	// MemoryMB caps the table of searched positions. 0 means 64.
	MemoryMB int
	// Threads is the most that one call uses, less one for each other call under
	// way. 0 means every core.
	Threads int
	// NoBook makes the solver search where the opening book has the answer.
	NoBook bool
}

// Solver solves positions. It is safe for concurrent use, and all calls share one
// table, whatever their rules. A call fails only with its context's error.
type Solver struct {
	options Options
	table   *table
	// searching counts the calls under way.
	searching atomic.Int32
	nodes     atomic.Uint64
}

// New returns a solver with an empty table.
func New(options Options) *Solver {
	options.MemoryMB = cmp.Or(max(options.MemoryMB, 0), defaultMemoryMB)
	options.Threads = cmp.Or(max(options.Threads, 0), runtime.GOMAXPROCS(0))
	return &Solver{options: options, table: newTable(options.MemoryMB)}
}

// Nodes counts the positions that all calls have searched. It rises during a long
// call, so it can show progress.
func (s *Solver) Nodes() uint64 { return s.nodes.Load() }

// Solve returns the value of position and a best move.
func (s *Solver) Solve(ctx context.Context, position engine.Position) (Solution, error) {
	r := s.rootOf(position)
	r.consultBook(position)
	return r.solve(ctx)
}

// AtLeast reports whether the mover can force result or a better one. It is
// cheaper than [Solver.Solve].
func (s *Solver) AtLeast(ctx context.Context, position engine.Position, result Result) (bool, error) {
	if result <= Loss {
		return true, ctx.Err()
	}
	if value, known := s.bookScore(position); known {
		return value >= score(result), ctx.Err()
	}
	return s.rootOf(position).atLeast(ctx, score(result))
}

package solver

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/quarto-bot/quartobot/engine"
)

// parallelCells is the fewest free cells that repay starting threads.
const parallelCells = 10

// searches keeps their memory, which takes longer to clear than a late position to solve.
var searches = sync.Pool{New: func() any { return new(search) }}

// root answers questions about one position. It deals with what the search never
// meets: a game that is settled at once, the need to name a move, and threads.
type root struct {
	solver *Solver
	rules  engine.Rules
	start  node
	free   int
	// moves are the safe moves, the most promising first.
	moves   []move
	placing bool
	hand    int
	// The score is known to lie from floor to ceiling, and best reaches floor.
	floor, ceiling score
	best           move
	// aim is the target to test first: any win, unless the book knows the score.
	aim   score
	nodes atomic.Uint64
}

func (s *Solver) rootOf(position engine.Position) *root {
	hand, placing := position.Hand()
	r := &root{solver: s, rules: position.Rules(), placing: placing, hand: int(hand), aim: 1}
	r.free = position.Free().Len()
	r.best = moveOf(0, lowest(uint16(position.Free())), lowest(uint16(position.Pool())))
	if winning := position.WinningCells(hand); placing && winning != 0 {
		r.floor, r.ceiling, r.best = r.free, r.free, moveOf(0, lowest(uint16(winning)), 0)
		return r
	}
	r.listMoves(position)
	// No move can lose sooner than at the next placement, so any move reaches this floor.
	left := r.left()
	r.floor, r.ceiling = -left, -left
	if len(r.moves) > 0 {
		r.floor, r.ceiling, r.best = min(2-left, 0), left-1, r.moves[0]
	}
	return r
}

// listMoves leaves out a move if an earlier one is the same in disguise, so that two
// threads don't do the same work.
func (r *root) listMoves(position engine.Position) {
	s := searches.Get().(*search)
	defer searches.Put(s)
	t := &s.turns[0]
	r.start.load(position, &t.moves)
	if r.placing {
		t.list(&r.start, r.hand, r.rules.Traits)
		if !t.moves.hasTrap() {
			t.moves.preferTension(&t.children, false)
		}
	} else {
		t.children[0] = r.start
	}
	r.moves = slices.Clone(t.moves.all[:t.moves.count])
	slices.Sort(r.moves)
	if r.free >= parallelCells && r.solver.options.Threads > 1 {
		seen := map[key]bool{}
		r.moves = slices.DeleteFunc(r.moves, func(m move) bool {
			k := keyOf(&t.children[m.cell()], m.piece(), r.rules)
			repeated := seen[k]
			seen[k] = true
			return repeated
		})
	}
}

// left counts the free cells when the mover gives.
func (r *root) left() int {
	if r.placing {
		return r.free - 1
	}
	return r.free
}

// solve narrows the score down by yes-or-no tests, from the aim outwards.
func (r *root) solve(ctx context.Context) (Solution, error) {
	err := ctx.Err()
	for err == nil && r.floor < r.ceiling {
		_, err = r.atLeast(ctx, min(max(r.floor+1, r.aim), r.ceiling))
	}
	if err != nil {
		return Solution{}, err
	}
	solution := Solution{Value: valueOf(r.floor, r.free), Nodes: r.nodes.Load()}
	if r.placing {
		solution.Cell, solution.HasCell = engine.Cell(r.best.cell()), true
	}
	if r.left() > 0 && r.floor != r.free {
		solution.Piece, solution.HasPiece = engine.Piece(r.best.piece()), true
	}
	return solution, nil
}

// atLeast tests a target, and narrows the bounds by the answer.
func (r *root) atLeast(ctx context.Context, target score) (bool, error) {
	if r.floor < target && target <= r.ceiling {
		first := r.firstReaching(ctx, target)
		if err := ctx.Err(); err != nil {
			return false, err
		}
		if first < len(r.moves) {
			r.floor, r.best = target, r.moves[first]
		} else {
			r.ceiling = target - 1
		}
		for !r.canScore(r.floor) {
			r.floor++
		}
		for !r.canScore(r.ceiling) {
			r.ceiling--
		}
	}
	return r.floor >= target, ctx.Err()
}

// canScore reports whether s can occur. The players place alternately, so a score's parity
// says who wins.
func (r *root) canScore(s score) bool { return s == 0 || (s > 0) == ((r.left()-s)%2 != 0) }

// firstReaching returns the index of the first move that reaches target, or the number
// of moves. Threads take the moves in order, so their number never changes the answer.
func (r *root) firstReaching(ctx context.Context, target score) int {
	var next, first atomic.Int32
	first.Store(int32(len(r.moves)))
	work := func() {
		s := searches.Get().(*search)
		defer searches.Put(s)
		s.root, s.table, s.rules = r, r.solver.table, r.rules
		s.done, s.reached, s.stopped = ctx.Done(), &first, false
		for s.rootMove = next.Add(1) - 1; s.rootMove < first.Load() && !s.stopped; s.rootMove = next.Add(1) - 1 {
			if r.reaches(s, r.moves[s.rootMove], target) && !s.stopped {
				lower(&first, s.rootMove)
			}
		}
		s.report()
	}
	var helpers sync.WaitGroup
	others := int(r.solver.searching.Add(1)) - 1
	defer r.solver.searching.Add(-1)
	if r.free >= parallelCells {
		for range min(r.solver.options.Threads-others, len(r.moves)) - 1 {
			helpers.Go(work)
		}
	}
	work()
	helpers.Wait()
	return int(first.Load())
}

func (r *root) reaches(s *search, m move, target score) bool {
	n := &r.start
	if r.placing {
		t := &s.turns[0]
		t.moves.clear(1 << m.piece())
		place(&r.start, r.hand, 1<<m.cell(), t)
		n = &t.children[m.cell()]
	}
	s.nodes++
	return !s.reaches(n, r.left(), m.piece(), 1-target)
}

func lower(least *atomic.Int32, value int32) {
	for old := least.Load(); value < old && !least.CompareAndSwap(old, value); {
		old = least.Load()
	}
}

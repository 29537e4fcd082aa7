package solver

import (
	"context"
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/quarto-bot/quartobot/engine"
)

// parallelCells is the fewest free cells that repay starting threads.
const parallelCells = 10

// root answers questions about one position. It deals with what the search never
// meets: a game that is settled at once, the need to name a move, and threads.
type root struct {
	solver *Solver
	start  node
	// moves are the safe moves, the most promising first.
	moves   []move
	placing bool
	hand    int
	// The score is known to lie from floor to ceiling, and best reaches floor.
	floor, ceiling score
	best           move
	nodes          atomic.Uint64
}

// move is a turn. Either part is zero where the turn doesn't have it.
type move struct{ cell, piece uint8 }

func (s *Solver) rootOf(position engine.Position) *root {
	hand, placing := position.Hand()
	r := &root{solver: s, placing: placing, hand: int(hand)}
	r.start.load(position)
	left := position.Free().Len()
	r.best = move{uint8(lowest(r.start.free)), uint8(lowest(uint16(position.Pool())))}
	if placing {
		if winning := position.WinningCells(hand); winning != 0 {
			r.floor, r.ceiling, r.best = left, left, move{cell: uint8(lowest(uint16(winning)))}
			return r
		}
		left--
		r.listPlacements()
	} else {
		r.listGifts(&r.start, 0)
	}
	// No move can lose sooner than at the next placement, so any move reaches this floor.
	r.floor, r.ceiling = -left, -left
	if len(r.moves) > 0 {
		r.floor, r.ceiling, r.best = min(2-left, 0), left-1, r.moves[0]
	}
	return r
}

func (r *root) listPlacements() {
	var cells ranking
	var child node
	rankCells(&r.start, r.hand, &defenceWeights, &cells)
	lookAhead(&r.start, &child, r.hand, &cells)
	for _, cell := range &cells {
		if cell == noRank {
			break
		}
		place(&r.start, &child, r.hand, cell.move())
		r.listGifts(&child, cell.move())
	}
}

func (r *root) listGifts(n *node, cell int) {
	kinds, listed := &alike[n.liveTraits()], uint16(0)
	for _, gift := range &n.gifts {
		if gift != noRank && listed>>gift.move()&1 == 0 {
			listed |= kinds[gift.move()]
			r.moves = append(r.moves, move{uint8(cell), uint8(gift.move())})
		}
	}
}

// left counts the free cells when the mover gives.
func (r *root) left() int {
	if r.placing {
		return bits.OnesCount16(r.start.free) - 1
	}
	return bits.OnesCount16(r.start.free)
}

// solve narrows the score down by yes-or-no tests, from the draw outwards.
func (r *root) solve(ctx context.Context) (Solution, error) {
	err := ctx.Err()
	for err == nil && r.floor < r.ceiling {
		_, err = r.atLeast(ctx, min(max(r.floor+1, 1), r.ceiling))
	}
	if err != nil {
		return Solution{}, err
	}
	free := bits.OnesCount16(r.start.free)
	solution := Solution{Value: valueOf(r.floor, free), Nodes: r.nodes.Load()}
	if r.placing {
		solution.Cell, solution.HasCell = engine.Cell(r.best.cell), true
	}
	if r.left() > 0 && r.floor != free {
		solution.Piece, solution.HasPiece = engine.Piece(r.best.piece), true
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
		s := search{table: r.solver.table, done: ctx.Done(), reached: &first}
		for s.rootMove = next.Add(1) - 1; s.rootMove < first.Load() && !s.stopped; s.rootMove = next.Add(1) - 1 {
			if r.reaches(&s, r.moves[s.rootMove], target) && !s.stopped {
				lower(&first, s.rootMove)
			}
		}
		r.nodes.Add(s.nodes)
	}
	var helpers sync.WaitGroup
	others := int(r.solver.searching.Add(1)) - 1
	defer r.solver.searching.Add(-1)
	if bits.OnesCount16(r.start.free) >= parallelCells {
		for range min(r.solver.options.Threads-others, len(r.moves)) - 1 {
			helpers.Go(work)
		}
	}
	work()
	helpers.Wait()
	return int(first.Load())
}

func (r *root) reaches(s *search, m move, target score) bool {
	left := r.left()
	if r.placing {
		place(&r.start, &s.path[left], r.hand, int(m.cell))
	} else {
		s.path[left] = r.start
	}
	s.nodes++
	return !s.receiverReaches(left, int(m.piece), 1-target)
}

func lower(least *atomic.Int32, value int32) {
	for old := least.Load(); value < old && !least.CompareAndSwap(old, value); {
		old = least.Load()
	}
}

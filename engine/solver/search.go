package solver

import (
	"sync/atomic"

	"github.com/quarto-bot/quartobot/engine"
)

// The fewest free cells at which the table, preferTension and recalls save more than they cost.
const (
	tableCells   = 10
	tensionCells = 10
	recallCells  = 12
)

// reportNodes is a few milliseconds of work.
const reportNodes = 1 << 16

// search is one thread's depth-first test of a target score. Throughout, left counts
// a node's free cells, and only safe gifts are searched.
type search struct {
	root  *root
	table *table
	rules engine.Rules
	// nodes counts the positions searched since the last report.
	nodes uint64
	// turns holds the turns under way, by their free cells.
	turns [17]turn

	// The search stops once done is closed, or once another thread has reached the
	// target with a root move before this one. Its answers are then worthless.
	done     <-chan struct{}
	rootMove int32
	reached  *atomic.Int32
	stopped  bool
}

// turn is what the holder of a piece can do.
type turn struct {
	// children are by cell.
	children [16]node
	moves    moveList
}

// list sets t to the safe moves of whoever receives piece in n. It may stop at a trap.
func (t *turn) list(n *node, piece int, traits engine.Traits) (placements uint64) {
	t.moves.clear(distinct(n.pool&^(1<<piece), traits))
	cells := n.safeCells(piece)
	place(n, piece, cells, t)
	return uint64(sizeOf(cells))
}

// reaches reports whether whoever receives piece in n scores at least target, which
// must be better than being trapped at once.
func (s *search) reaches(n *node, left, piece int, target score) bool {
	switch {
	case target <= min(3-left, 0):
		// The target is so low that any safe move reaches it.
		return n.safeCells(piece) != 0
	case target > max(left-2, 0):
		return false
	case n.livePatterns == 0:
		return target <= 0
	case isEndgame(left, target):
		if !n.tabulated {
			n.tabulate()
		}
		s.nodes++
		return lastSeven(n, piece, target > 0)
	case left < tableCells:
		return s.anyMoveReaches(n, left, piece, target)
	case s.shouldStop():
		return false
	}
	bucket, known := s.table.find(keyOf(n, piece, s.rules), left)
	if known.floor() >= target || known.ceiling() < target {
		return known.floor() >= target
	}
	reached := s.anyMoveReaches(n, left, piece, target)
	if !s.stopped {
		s.table.store(bucket, known.learn(target, reached))
	}
	return reached
}

func (s *search) anyMoveReaches(n *node, left, piece int, target score) bool {
	t := &s.turns[left]
	s.nodes += t.list(n, piece, s.rules.Traits)
	if t.moves.hasTrap() || target > max(left-4, 0) {
		// Nothing but a trap wins so soon.
		return t.moves.hasTrap()
	}
	if left >= recallCells && s.recalls(t, left, target) {
		return true
	}
	if left >= tensionCells {
		t.moves.preferTension(&t.children, target > 0)
	}
	for m := t.moves.least; m != noMove && !s.stopped; m = t.moves.after(m) {
		if !s.reaches(&t.children[m.cell()], left-1, m.piece(), 1-target) {
			return true
		}
	}
	return false
}

// recalls reports whether the table already knows of a move that reaches target.
func (s *search) recalls(t *turn, left int, target score) bool {
	for _, m := range t.moves.all[:t.moves.count] {
		if _, known := s.table.find(keyOf(&t.children[m.cell()], m.piece(), s.rules), left-1); -known.ceiling() >= target {
			return true
		}
	}
	return false
}

// report adds the nodes to the counts that threads share.
func (s *search) report() {
	s.root.nodes.Add(s.nodes)
	s.root.solver.nodes.Add(s.nodes)
	s.nodes = 0
}

func (s *search) shouldStop() bool {
	if s.nodes >= reportNodes {
		s.report()
	}
	select {
	case <-s.done:
		s.stopped = true
	default:
		s.stopped = s.reached.Load() < s.rootMove
	}
	return s.stopped
}

package solver

import "sync/atomic"

const (
	// With fewer free cells than these, the table and looking ahead cost more than they save.
	tableCells     = 9
	lookAheadCells = 8
)

// search is one thread's depth-first test of a target score. Throughout, left counts
// a node's free cells, and only safe gifts are searched.
type search struct {
	table *table
	nodes uint64
	// path holds the nodes under way, by their free cells.
	path [17]node

	// The search stops once done is closed, or once another thread has reached the
	// target with a root move before this one. Its answers are then worthless.
	done     <-chan struct{}
	rootMove int32
	reached  *atomic.Int32
	stopped  bool
}

// giverReaches reports whether the giver of path[left], who has a safe gift, scores
// at least target.
func (s *search) giverReaches(left int, target score) bool {
	n := &s.path[left]
	switch {
	case n.livePatterns == 0:
		return target <= 0
	case n.hasTrap():
		return target < left
	case target > max(left-3, 0):
		return false
	case left < tableCells:
		return s.anyGiftReaches(left, target)
	}
	if s.shouldStop() {
		return false
	}
	bucket, known := s.table.find(n, left)
	if known.floor() >= target || known.ceiling() < target {
		return known.floor() >= target
	}
	reached := s.anyGiftReaches(left, target)
	if !s.stopped {
		s.table.store(bucket, known.learn(target, reached))
	}
	return reached
}

func (s *search) anyGiftReaches(left int, target score) bool {
	n := &s.path[left]
	kinds, tried := &alike[n.liveTraits()], uint16(0)
	for _, gift := range &n.gifts {
		if gift == noRank {
			break
		}
		if tried>>gift.move()&1 != 0 {
			continue
		}
		tried |= kinds[gift.move()]
		if !s.receiverReaches(left, gift.move(), 1-target) {
			return true
		}
	}
	return false
}

// receiverReaches reports whether whoever receives piece in path[left] scores at least
// target, which must be better than being trapped at once.
func (s *search) receiverReaches(left, piece int, target score) bool {
	n, child := &s.path[left], &s.path[left-1]
	if target <= min(3-left, 0) {
		// The target is so low that the receiver reaches it with any safe gift in return.
		return n.safeAfter[piece] != [16]uint8{}
	}
	var cells ranking
	rankCells(n, piece, weightsFor(target), &cells)
	if left >= lookAheadCells {
		lookAhead(n, child, piece, &cells)
	}
	previous := ^uint32(0)
	for _, cell := range &cells {
		if cell == noRank {
			break
		}
		// Cells on the same live patterns are alike, and rank side by side.
		patterns := lanesThrough[cell.move()] & n.livePatterns
		if patterns == previous {
			continue
		}
		previous = patterns
		s.nodes++
		if isEndgame(left-1, target) {
			if lastFive(n, piece, cell.move(), target > 0) {
				return true
			}
			continue
		}
		place(n, child, piece, cell.move())
		if s.giverReaches(left-1, target) {
			return true
		}
	}
	return false
}

func (s *search) shouldStop() bool {
	select {
	case <-s.done:
		s.stopped = true
	default:
		s.stopped = s.reached.Load() < s.rootMove
	}
	return s.stopped
}

package solver

import (
	"context"

	"math/bits"

	"github.com/quarto-bot/quartobot/engine"
)

// search is the state of one thread.
type search struct {
	ctx   context.Context
	table *table
	nodes uint64
	err   error
}

// reaches reports whether the giver, who has a safe gift, scores at least target.
func (s *search) reaches(n *node, target score) bool {
	if target >= n.left {
		return false
	}
	if target <= min(2-n.left, 0) || n.live == (lanes{}) {
		return target <= 0
	}
	if s.nodes++; s.nodes%4096 == 0 {
		s.err = s.ctx.Err()
	}
	if s.err != nil {
		return false
	}
	if n.left < 5 {
		_, reached := s.findGift(n, target)
		return reached
	}
	slot, key := s.table.slot(n, n.liveCells(), target)
	if entry := slot.Load(); entry&^1 == key {
		return entry&1 != 0
	}
	_, reached := s.findGift(n, target)
	if reached {
		key++
	}
	if s.err == nil {
		slot.Store(key)
	}
	return reached
}

func (n *node) liveCells() (cells uint16) {
	for rest := n.free; rest != 0; rest &= rest - 1 {
		if n.live.and(through[lowest(rest)]) != (lanes{}) {
			cells |= rest & -rest
		}
	}
	return cells
}

func (s *search) findGift(n *node, target score) (engine.Piece, bool) {
	tight, relevant, cells := n.tight(), n.live.union(), n.liveCells()
	dead := n.free &^ cells
	cells |= dead & -dead
	var tried [4]uint64
	for gifts := n.pool &^ bearers[n.threats()]; gifts != 0; gifts &= gifts - 1 {
		piece := lowest(gifts)
		kind := marksOf(piece) & relevant
		if tried[kind/64]>>(kind%64)&1 != 0 {
			continue
		}
		tried[kind/64] |= 1 << (kind % 64)
		if !s.answers(n, piece, cells, tight, 1-target) {
			return engine.Piece(piece), true
		}
	}
	return 0, false
}

// answers reports whether the receiver of a safe piece scores at least target.
func (s *search) answers(n *node, piece int, cells uint16, tight lanes, target score) bool {
	if target <= 1-n.left {
		return true
	}
	var child node
	var order [16]int
	count := 0
	for ; cells != 0; cells &= cells - 1 {
		n.place(&child, piece, lowest(cells), tight)
		safe := bits.OnesCount16(child.pool &^ bearers[child.threats()])
		if safe == 0 {
			continue
		}
		rank := safe<<12 | (255-child.live.and(child.gap1).andNot(child.gap0).count())<<4 | lowest(cells)
		at := count
		for ; at > 0 && order[at-1] > rank; at-- {
			order[at] = order[at-1]
		}
		order[at] = rank
		count++
	}
	for _, rank := range order[:count] {
		n.place(&child, piece, rank&15, tight)
		if s.reaches(&child, target) {
			return true
		}
	}
	return false
}

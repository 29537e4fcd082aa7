package solver

import (
	"math/bits"

	"github.com/quarto-bot/quartobot/engine"
)

// marks is a set of the eight things that pieces can share:
//
//	bit  7      6      5      4      3       2     1       0
//	     solid  short  round  light  hollow  tall  square  dark
type marks = uint8

func marksOf(piece int) marks { return marks(piece | (piece^15)<<4) }

const eachByte = 0x0101010101010101

// lanes holds a byte for each pattern.
type lanes struct{ a, b, c uint64 }

func fill(m marks) lanes {
	word := uint64(m) * eachByte
	return lanes{word, word, word}
}

func (l lanes) and(m lanes) lanes    { return lanes{l.a & m.a, l.b & m.b, l.c & m.c} }
func (l lanes) andNot(m lanes) lanes { return lanes{l.a &^ m.a, l.b &^ m.b, l.c &^ m.c} }
func (l lanes) or(m lanes) lanes     { return lanes{l.a | m.a, l.b | m.b, l.c | m.c} }
func (l lanes) xor(m lanes) lanes    { return lanes{l.a ^ m.a, l.b ^ m.b, l.c ^ m.c} }

func (l lanes) union() marks {
	word := l.a | l.b | l.c
	word |= word >> 32
	word |= word >> 16
	return marks(word | word>>8)
}

func (l lanes) count() int {
	return bits.OnesCount64(l.a) + bits.OnesCount64(l.b) + bits.OnesCount64(l.c)
}

func laneOf(pattern engine.Pattern) lanes {
	var words [3]uint64
	words[pattern/8] = 0xff << (pattern % 8 * 8)
	return lanes{words[0], words[1], words[2]}
}

var (
	through [16]lanes
	bearers [256]uint16
)

func init() {
	for pattern := range (engine.Rules{Squares: true}).Patterns() {
		for _, cell := range pattern.Cells() {
			through[cell] = through[cell].or(laneOf(pattern))
		}
	}
	for m := range bearers {
		for piece := range 16 {
			if marksOf(piece)&marks(m) != 0 {
				bearers[m] |= 1 << piece
			}
		}
	}
}

func lowest(set uint16) int { return bits.TrailingZeros16(set) & 15 }

// node is a position in which the mover must give.
type node struct {
	live       lanes // the marks that each pattern can still be completed with
	gap0, gap1 lanes // the two low bits of each pattern's free cells, a byte wide
	free, pool uint16
	left       int
}

func nodeOf(position engine.Position) node {
	n := node{free: uint16(position.Free()), pool: uint16(position.Pool()), left: position.Free().Len()}
	for pattern := range position.Rules().Patterns() {
		shared, gaps := marks(position.Rules().Traits)*0x11, 0
		for _, cell := range pattern.Cells() {
			if piece, taken := position.At(cell); taken {
				shared &= marksOf(int(piece))
			} else {
				gaps++
			}
		}
		for mark := range 8 {
			if gaps == 0 || bits.OnesCount16(n.pool&bearers[1<<mark]) < gaps {
				shared &^= 1 << mark
			}
		}
		lane := laneOf(pattern)
		n.live = n.live.or(lane.and(fill(shared)))
		n.gap0 = n.gap0.or(lane.and(fill(-marks(gaps & 1))))
		n.gap1 = n.gap1.or(lane.and(fill(-marks(gaps >> 1 & 1))))
	}
	return n
}

func (n *node) threats() marks { return n.live.and(n.gap0).andNot(n.gap1).union() }

// tight returns the marks for which a pattern needs every bearer in the pool.
func (n *node) tight() lanes {
	var bit0, bit1, many marks
	for mark := range 8 {
		count := bits.OnesCount16(n.pool & bearers[1<<mark])
		bit0 |= marks(count&1) << mark
		bit1 |= marks(count>>1&1) << mark
		many |= marks((count+3)>>3) << mark
	}
	return n.live.andNot(n.gap0.xor(fill(bit0)).or(n.gap1.xor(fill(bit1))).or(fill(many)))
}

func (n *node) place(child *node, piece, cell int, tight lanes) {
	borne, on := fill(marksOf(piece)), through[cell]
	child.live = n.live.andNot(on.andNot(borne)).andNot(tight.and(borne).andNot(on))
	child.gap0 = n.gap0.xor(on)
	child.gap1 = n.gap1.xor(on.andNot(n.gap0))
	child.free, child.pool, child.left = n.free&^(1<<cell), n.pool&^(1<<piece), n.left-1
}

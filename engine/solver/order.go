package solver

import "math/bits"

// A move is a placement and a gift, under the cost that searching it is expected to have.
// The cheapest is searched first. Costs change the speed of a search, never its answer.
//
//	bit  31-8  7-4   3-0
//	     cost  cell  piece
type move uint32

func moveOf(cost, cell, piece int) move { return move(cost<<8 | cell<<4 | piece) }

func (m move) cell() int  { return int(m >> 4 & 15) }
func (m move) piece() int { return int(m & 15) }

// A moveList holds the safe moves of one turn, in no order.
type moveList struct {
	all   [256]move
	count uint8
	// gifts are the pieces worth giving: one of each kind.
	gifts uint16
	// least is the cheapest move.
	least move
}

const (
	noMove = ^move(0)
	// leastWithoutTrap has a cost of 1, as only a trap costs nothing.
	leastWithoutTrap move = 1 << 8
)

func (l *moveList) clear(gifts uint16) { l.count, l.gifts, l.least = 0, gifts, noMove }

func (l *moveList) add(m move) {
	l.all[l.count], l.least = m, min(l.least, m)
	l.count++
}

// hasTrap reports whether some move leaves the opponent no safe gift, wherever they
// place. That is the soonest that a safe move can win.
func (l *moveList) hasTrap() bool { return l.least < leastWithoutTrap }

// afterPortable returns the next move in order of cost, or noMove. Most turns need only the
// first, so the list is never sorted.
func afterPortable(l *moveList, previous move) move {
	step := noMove - previous - 1
	for _, m := range l.all[:l.count] {
		step = min(step, m-previous-1) // Earlier moves wrap around to large steps.
	}
	return previous + 1 + step
}

// replyWeights is what a cell adds to the cost of a gift, by the safe gifts that the
// receiver has after placing it there. Only a cell with none adds nothing.
var replyWeights = [16]uint8{0, 22, 18, 30, 36, 42, 46, 50, 54, 58, 62, 66, 70, 74, 78, 82}

var tensionWeights = [2][3]int{{2, 0, 0}, {14, 6, 0}}

// preferTension makes the moves that follow each placement cheaper by the marks that it
// leaves in patterns that are nearly full. They make later gifts unsafe.
func (l *moveList) preferTension(children *[16]node, attacking bool) {
	weights := &tensionWeights[0]
	if attacking {
		weights = &tensionWeights[1]
	}
	l.least = noMove
	cell, bonus := -1, 0
	for index, m := range l.all[:l.count] {
		if m.cell() != cell {
			cell = m.cell()
			child := &children[cell]
			bonus = weights[0]*child.ones.count() + weights[1]*child.twos.count() + weights[2]*child.threes.count()
		}
		l.all[index] += moveOf(4096-bonus, 0, 0)
		l.least = min(l.least, l.all[index])
	}
}

// A cellOrder lists an endgame's cells by the safe gifts that they leave: its first byte has
// the cells that leave one, the next those that leave two, then three, then more.
type cellOrder uint32

var firstBitFor = [8]cellOrder{0, 1, 1 << 8, 1 << 16, 1 << 24, 1 << 24, 1 << 24}

// with adds a cell, unless it leaves no safe gift.
func (o cellOrder) with(cell, safeGifts int) cellOrder { return o | firstBitFor[safeGifts&7]<<(cell&7) }

func (o cellOrder) first() int { return bits.TrailingZeros32(uint32(o)) & 7 }

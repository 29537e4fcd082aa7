package solver

import (
	"math/bits"

	"github.com/quarto-bot/quartobot/engine"
)

// node is a position in which the mover must give. It forgets the board, and keeps
// only what can still make a Quarto.
type node struct {
	// live holds the marks that each pattern can still be completed with: all its
	// pieces bear them, and the pool has enough bearers to fill it.
	live lanes
	// gaps counts each pattern's free cells.
	gaps   lanes
	supply supply
	free   uint16
	pool   uint16

	// The rest follows from the above, by survey.

	// livePatterns is the set of lanes in which live is not zero.
	livePatterns uint32
	// gifts ranks the safe gifts, those that win on no cell, by the replies they leave.
	gifts ranking
	// safeAfter counts, by safe gift and by cell, the receiver's own safe gifts once
	// it is placed there. A taken cell has none.
	safeAfter [16][16]uint8
}

// load sets n to position, with any piece in hand back in the pool.
func (n *node) load(position engine.Position) {
	*n = node{free: uint16(position.Free()), pool: uint16(position.Pool())}
	if hand, placing := position.Hand(); placing {
		n.pool |= 1 << hand
	}
	for pool := n.pool; pool != 0; pool &= pool - 1 {
		n.supply += supplyOf[lowest(pool)]
	}
	var live, gaps [laneCount]uint8
	for pattern := range everyPattern.Patterns() {
		lane := laneOf(pattern)
		if position.Rules().Counts(pattern) {
			live[lane] = marks(position.Rules().Traits) * 0x11
		}
		for _, cell := range pattern.Cells() {
			if piece, taken := position.At(cell); taken {
				live[lane] &= marksOf(int(piece))
			} else {
				gaps[lane]++
			}
		}
	}
	n.live, n.gaps = lanesOf(&live), lanesOf(&gaps)
	n.survey()
}

// placePortable sets child to what follows when piece, a safe gift, goes on cell.
func placePortable(n, child *node, piece, cell int) {
	child.live = n.live.andNot(through[cell].andNot(fill(marksOf(piece))))
	child.gaps = n.gaps.minus(through[cell].and(fill(1)))
	child.supply = n.supply - supplyOf[piece]
	child.free, child.pool = n.free&^(1<<cell), n.pool&^(1<<piece)
	child.survey()
}

// survey drops the marks that can no longer be completed, and ranks the gifts.
func (n *node) survey() {
	odd, twoOrThree := n.gaps.having(0), n.gaps.having(1)
	ones := n.live.and(odd).andNot(twoOrThree).and(fill(n.supply.enough(1)))
	twos := n.live.and(twoOrThree).andNot(odd).and(fill(n.supply.enough(2)))
	threes := n.live.and(odd).and(twoOrThree).and(fill(n.supply.enough(3)))
	fours := n.live.and(n.gaps.having(2)).and(fill(n.supply.enough(4)))
	n.live = ones.or(twos).or(threes).or(fours)
	n.livePatterns = n.live.nonZero()

	// A threat is a mark that wins on a cell. Once a piece is on a cell, the threats
	// are those away from it, and its own marks among the cell's pairs.
	var away, pairs [16]marks
	for free := n.free; free != 0; free &= free - 1 {
		cell := lowest(free)
		away[cell], pairs[cell] = ones.andNot(through[cell]).union(), twos.and(through[cell]).union()
	}
	n.gifts = emptyRanking
	for gifts, count := n.pool&^bearers[ones.union()], 0; gifts != 0; gifts, count = gifts&(gifts-1), count+1 {
		piece, replies := lowest(gifts), 0
		borne, rest := marksOf(piece), n.pool&^(1<<piece)
		n.safeAfter[piece] = [16]uint8{}
		for free := n.free; free != 0; free &= free - 1 {
			cell := lowest(free)
			safe := bits.OnesCount16(rest&^bearers[away[cell]|pairs[cell]&borne]) & 15
			n.safeAfter[piece][cell] = uint8(safe)
			replies += int(replyWeights[safe])
		}
		n.gifts.insert(count, rankOf(replies, piece))
	}
}

// liveTraits returns the traits that still tell pieces apart.
func (n *node) liveTraits() int {
	union := n.live.union()
	return int(union|union>>4) & 15
}

// hasTrap reports whether some safe gift leaves the receiver no safe gift of their own,
// wherever they place it. That is the soonest that the giver can win.
func (n *node) hasTrap() bool { return n.gifts[0].cost() == 0 }

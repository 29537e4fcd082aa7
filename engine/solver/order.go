package solver

import "math/bits"

// A rank is a move, a cell or a piece, under the cost that it is expected to have.
// The cheapest is searched first.
//
//	bit  15-4  3-0
//	     cost  move
type rank uint16

const noRank rank = 0xffff

func rankOf(cost, move int) rank { return rank(cost<<4 | move) }

func (r rank) cost() int { return int(r >> 4) }
func (r rank) move() int { return int(r & 15) }

// A ranking lists moves from the cheapest, up to the first noRank.
type ranking [16]rank

var emptyRanking = func() (r ranking) {
	for at := range r {
		r[at] = noRank
	}
	return r
}()

// insert adds a move to the count that are there, without a branch to mispredict.
func (r *ranking) insert(count int, move rank) {
	for at, other := range r[:count] {
		r[at], move = min(other, move), max(other, move)
	}
	r[count] = move
}

// replyWeights is what a cell adds to the cost of a gift, by the safe gifts that the
// receiver has after placing it there. Only a cell with none adds nothing.
var replyWeights = [16]uint8{0, 7, 5, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31, 33, 35, 37}

// baseCost keeps the cost of a placement above zero.
const baseCost = 129

// cellWeights make up the cost of a placement. They change the speed of a search,
// never its answer.
type cellWeights struct {
	// safe is by the safe gifts that the placement leaves.
	safe [16]uint8
	// For each pattern through the cell, by its gaps (1 to 4): live is by its live marks
	// (1 to 4 or more), and kept by those of them that the piece bears.
	live, kept [4][4]int8
}

// Both players like few safe gifts and many threats, which leave the other few moves.
// The defender, who needs only a draw, also likes to kill young patterns, and an odd
// number of safe gifts, so as to give the last. The figures were tuned on random positions.
var (
	attackWeights  = newCellWeights(10, 0, [5]int{1: -3, 2: -2})
	defenceWeights = newCellWeights(10, -12, [5]int{1: -2, 2: -1, 3: 1, 4: 2})
)

// newCellWeights takes the cost of each safe gift, of an odd number of them, and of
// each live mark by its pattern's gaps.
func newCellWeights(perSafeGift, oddSafeGifts int, perMark [5]int) (w cellWeights) {
	for safe := range w.safe {
		w.safe[safe] = uint8(16 + safe*perSafeGift + safe%2*oddSafeGifts)
	}
	for gaps := 1; gaps <= 4; gaps++ {
		for count := 1; count <= 4; count++ {
			w.live[gaps-1][count-1] = int8(-count * perMark[gaps])
			w.kept[gaps-1][count-1] = int8(count * perMark[gaps-1])
		}
	}
	return w
}

func weightsFor(target score) *cellWeights {
	if target > 0 {
		return &attackWeights
	}
	return &defenceWeights
}

// rankCellsPortable ranks the cells on which piece leaves its receiver a safe gift.
func rankCellsPortable(n *node, piece int, weights *cellWeights, cells *ranking) {
	var byPattern [laneCount]int8
	live, gaps := n.live.bytes(), n.gaps.bytes()
	for patterns := n.livePatterns; patterns != 0; patterns &= patterns - 1 {
		lane := bits.TrailingZeros32(patterns) % laneCount
		row := (gaps[lane] - 1) % 4
		byPattern[lane] = weights.live[row][min(bits.OnesCount8(live[lane]), 4)-1]
		if kept := live[lane] & marksOf(piece); kept != 0 {
			byPattern[lane] += weights.kept[row][bits.OnesCount8(kept)-1]
		}
	}
	*cells = emptyRanking
	for free, count := n.free, 0; free != 0; free &= free - 1 {
		cell := lowest(free)
		safe := n.safeAfter[piece][cell]
		if safe == 0 {
			continue
		}
		var sum int8
		for patterns := n.livePatterns & lanesThrough[cell]; patterns != 0; patterns &= patterns - 1 {
			sum += byPattern[bits.TrailingZeros32(patterns)%laneCount]
		}
		cells.insert(count, rankOf(baseCost+int(sum)+int(weights.safe[safe]), cell))
		count++
	}
}

// lookAhead ranks cells again, adding the cost of the best gift that follows each.
// It uses child as scratch.
func lookAhead(n, child *node, piece int, cells *ranking) {
	for count, cell := range cells {
		if cell == noRank {
			break
		}
		place(n, child, piece, cell.move())
		if child.hasTrap() {
			cells.insert(count, rankOf(0, cell.move()))
			break
		}
		cells.insert(count, rankOf(cell.cost()+child.gifts[0].cost()*2, cell.move()))
	}
}

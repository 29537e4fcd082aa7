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
var replyWeights = [16]uint8{0, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31, 33}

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

var attackWeights = cellWeights{
	safe: [16]uint8{16, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 255},
	live: [4][4]int8{{3, 6, 9, 12}, {2, 4, 6, 8}, {0, 0, 0, 0}, {0, 0, 0, 0}},
	kept: [4][4]int8{{0, 0, 0, 0}, {-3, -6, -9, -12}, {-2, -4, -6, -8}, {0, 0, 0, 0}},
}

var defenceWeights = cellWeights{
	safe: [16]uint8{16, 14, 36, 34, 56, 54, 76, 74, 96, 94, 116, 114, 136, 134, 156, 154},
	live: [4][4]int8{{2, 4, 6, 8}, {1, 2, 3, 4}, {-1, -2, -3, -4}, {-1, -2, -3, -4}},
	kept: [4][4]int8{{0, 0, 0, 0}, {-2, -4, -6, -8}, {-1, -2, -3, -4}, {1, 2, 3, 4}},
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

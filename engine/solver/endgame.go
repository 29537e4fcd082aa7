package solver

import "math/bits"

// The last five cells hold most of a search, so they have a routine of their own,
// with no table and no ordering.
//
// It numbers the free cells from 0, and keeps a byte for each set of them: the marks
// that make a Quarto once every piece on that set bears them. Three cells fit a word:
//
//	byte  7    6   5   4  3   2  1  0
//	set   xyz  yz  xz  z  xy  y  x  none
//
// To place a piece on x, split the bytes into the sets off x and the sets on x. What
// remains is off | on&piece.

const endgameCells = 5

// isEndgame reports whether lastFive can test target. It knows only whether a game
// is won, and not how soon.
func isEndgame(left int, target score) bool { return left == endgameCells && uint(target) <= 2 }

// fourCells holds the sets without the fourth cell, then those with it.
type fourCells struct{ low, high uint64 }

// split parts the sets off cell, one of the first three, from those on it. The
// fourth cell takes its number.
func (f fourCells) split(cell int) (off, on uint64) {
	mask, shift := setsOff[cell&3], uint(8<<(cell&3))&63
	return f.low&mask | f.high&mask<<shift, f.low>>shift&mask | f.high&^mask
}

var setsOff = [4]uint64{0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff}

// lastFivePortable places piece on cell, which leaves five free. It reports whether
// the placer then wins if attacking, or else at least draws.
func lastFivePortable(n *node, piece, cell int, attacking bool) bool {
	var sets lanes
	for free, bit := n.free&^(1<<cell), uint8(1); free != 0; free, bit = free&(free-1), bit<<1 {
		sets = sets.or(through[lowest(free)].and(fill(bit)))
	}
	live, set := n.live.andNot(through[cell].andNot(fill(marksOf(piece)))).bytes(), sets.bytes()
	var words [4]uint64
	for patterns := n.livePatterns; patterns != 0; patterns &= patterns - 1 {
		lane := bits.TrailingZeros32(patterns) % laneCount
		words[set[lane]/8%4] |= uint64(live[lane]) << (set[lane] % 8 * 8)
	}

	var off, on [endgameCells]fourCells
	for next := range 3 {
		off[next].low, on[next].low = fourCells{words[0], words[2]}.split(next)
		off[next].high, on[next].high = fourCells{words[1], words[3]}.split(next)
	}
	off[3], on[3] = fourCells{words[0], words[2]}, fourCells{words[1], words[3]}
	off[4], on[4] = fourCells{words[0], words[1]}, fourCells{words[2], words[3]}

	pool := n.pool &^ (1 << piece)
nextGift:
	for gifts := pool &^ bearers[off[4].threats()|marks(words[2])]; gifts != 0; gifts &= gifts - 1 {
		borne, rest := uint64(marksOf(lowest(gifts)))*eachByte, pool&^(gifts&-gifts)
		for next := range endgameCells {
			if lastFour(fourCells{off[next].low | on[next].low&borne, off[next].high | on[next].high&borne}, rest, !attacking) {
				continue nextGift
			}
		}
		return true
	}
	return false
}

func (f fourCells) threats() marks { return marks(f.low>>8 | f.low>>16 | f.low>>32 | f.high) }

func lastFour(f fourCells, pool uint16, attacking bool) bool {
	gifts := pool &^ bearers[f.threats()]
	if gifts == 0 {
		return false
	}
	off0, on0 := f.split(0)
	off1, on1 := f.split(1)
	off2, on2 := f.split(2)
	for ; gifts != 0; gifts &= gifts - 1 {
		borne, rest := uint64(marksOf(lowest(gifts)))*eachByte, pool&^(gifts&-gifts)
		if !lastThree(off0|on0&borne, rest, !attacking) && !lastThree(off1|on1&borne, rest, !attacking) &&
			!lastThree(off2|on2&borne, rest, !attacking) && !lastThree(f.low|f.high&borne, rest, !attacking) {
			return true
		}
	}
	return false
}

func lastThree(sets uint64, pool uint16, attacking bool) bool {
	x, y, z := marks(sets>>8), marks(sets>>16), marks(sets>>32)
	xy, xz, yz, xyz := marks(sets>>24), marks(sets>>40), marks(sets>>48), marks(sets>>56)
	for gifts := pool &^ bearers[x|y|z]; gifts != 0; gifts &= gifts - 1 {
		borne, rest := marksOf(lowest(gifts)), pool&^(gifts&-gifts)
		if attacking {
			// Only a trap is left: on each cell, neither of the other pieces is safe.
			if rest&^(bearers[y|z|(xy|xz)&borne]&bearers[x|z|(xy|yz)&borne]&bearers[x|y|(xz|yz)&borne]) == 0 {
				return true
			}
			continue
		}
		shared := marksOf(lowest(rest)) & marksOf(lowest(rest&(rest-1)))
		if !lastTwo(y|xy&borne, z|xz&borne, (yz|xyz&borne)&shared, rest) &&
			!lastTwo(x|xy&borne, z|yz&borne, (xz|xyz&borne)&shared, rest) &&
			!lastTwo(x|xz&borne, y|yz&borne, (xy|xyz&borne)&shared, rest) {
			return true
		}
	}
	return false
}

// lastTwo reports whether the giver wins: one piece is safe, and the other wins either
// together with it, or alone on both cells.
func lastTwo(x, y, together marks, pool uint16) bool {
	return pool&^bearers[x|y] != 0 && (together != 0 || bearers[x]&bearers[y]&pool != 0)
}

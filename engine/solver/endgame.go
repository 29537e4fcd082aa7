package solver

import "encoding/binary"

// The last cells hold most of a search, so they have routines of their own.
//
// These number the free cells from 0, and keep a byte for each set of them: the marks
// that make a Quarto once every piece on that set bears them. Three cells fit a word:
//
//	byte  7    6   5   4  3   2  1  0
//	set   xyz  yz  xz  z  xy  y  x  none
//
// To place a piece on x, split the bytes into the sets off x and the sets on x. What
// remains is off | on&piece, and the last cell takes the number of x.

const endgameCells = 7

// isEndgame reports whether lastSeven can test target, for the holder of a piece. It knows
// only whether a game is won, and not how soon.
func isEndgame(left int, target score) bool {
	return left == endgameCells && -1 <= target && target <= 1
}

// cellSets holds the bytes of up to seven cells. A spare word lets one be read at any set.
type cellSets [cellSetsSize]marks

const cellSetsSize = 1<<endgameCells + 8

// gapsIn holds, by the free cells in each half of the board, those in each pattern,
// numbered from 0.
var gapsIn = func() (gaps [2][256]lanes) {
	for half := range gaps {
		for set := range gaps[half] {
			for free, bit := uint16(set)<<(8*half), uint8(1); free != 0; free, bit = free&(free-1), bit<<1 {
				gaps[half][set] = gaps[half][set].or(through[lowest(free)].and(fill(bit)))
			}
		}
	}
	return gaps
}()

// tabulate fills n.sets.
func (n *node) tabulate() {
	gaps, live := gapsIn[0][n.free&0xff].or(gapsIn[1][n.free>>8].shifted(sizeOf(n.free&0xff))), n.live()
	n.sets, n.tabulated = cellSets{}, true
	if live.a != 0 {
		n.sets.add(gaps.a, live.a)
	}
	n.sets.add(gaps.b, live.b)
	n.sets.add(gaps.c, live.c)
}

// add adds the marks of eight patterns to the sets of their free cells. A loop over the
// live ones would lose more to a mispredicted end than it saves.
func (s *cellSets) add(gaps, live uint64) {
	s[gaps&127] |= marks(live)
	s[gaps>>8&127] |= marks(live >> 8)
	s[gaps>>16&127] |= marks(live >> 16)
	s[gaps>>24&127] |= marks(live >> 24)
	s[gaps>>32&127] |= marks(live >> 32)
	s[gaps>>40&127] |= marks(live >> 40)
	s[gaps>>48&127] |= marks(live >> 48)
	s[gaps>>56&127] |= marks(live >> 56)
}

func (s *cellSets) word(set int) uint64 { return binary.LittleEndian.Uint64(s[set&127:][:8]) }

// setsOn has, by cell, all ones in the sets of six cells that hold it.
var setsOn = func() (masks [8]cellSets) {
	for cell := range masks {
		for set := range 64 {
			masks[cell][set] = -marks(set >> cell & 1)
		}
	}
	return masks
}()

// lastSevenPortable reports whether whoever receives piece in n, which is tabulated,
// wins if attacking, or else at least draws.
func lastSevenPortable(n *node, piece int, attacking bool) bool {
	var cells cellOrder
	for free, number := n.free, 0; free != 0; free, number = free&(free-1), number+1 {
		cells = cells.with(number, int(n.safeAfter[piece&15][lowest(free)]))
	}
	for ; cells != 0; cells &= cells - 1 {
		if playOut(&n.sets, 6, piece, cells.first(), n.pool&^(1<<(piece&15)), attacking) {
			return true
		}
	}
	return false
}

// playOut is the same for one placement, which leaves four to six cells, and pool to give from.
func playOut(from *cellSets, left, piece, cell int, pool uint16, attacking bool) bool {
	var s cellSets
	borne, on, last := uint64(marksOf(piece))*eachByte, 1<<(cell&7), 1<<(left&7)
	for set := 0; set < last; set += 8 {
		renumbered := setsOn[cell&7].word(set)
		word := (from.word(set)|from.word(set+on)&borne)&^renumbered | (from.word(set+last-on)|from.word(set+last)&borne)&renumbered
		binary.LittleEndian.PutUint64(s[set&127:][:8], word)
	}
	if left == 4 {
		return lastFour(fourCells{s.word(0), s.word(8)}, pool, attacking)
	}

	// As in survey, these give the threats once a piece is on each cell.
	const u, v, w, x, y, z = 1, 2, 4, 8, 16, 32
	uv, wx, yz := s[u]|s[v], s[w]|s[x], s[y]|s[z]
	away := [6]marks{s[v] | wx | yz, s[u] | wx | yz, uv | s[x] | yz, uv | s[w] | yz, uv | wx | s[z], uv | wx | s[y]}
	pairs := [6]marks{
		s[u|v] | s[u|w] | s[u|x] | s[u|y] | s[u|z], s[v|u] | s[v|w] | s[v|x] | s[v|y] | s[v|z],
		s[w|u] | s[w|v] | s[w|x] | s[w|y] | s[w|z], s[x|u] | s[x|v] | s[x|w] | s[x|y] | s[x|z],
		s[y|u] | s[y|v] | s[y|w] | s[y|x] | s[y|z], s[z|u] | s[z|v] | s[z|w] | s[z|x] | s[z|y],
	}
	ranked := noGifts
	for gifts := pool &^ bearers[uv|wx|yz]; gifts != 0; gifts &= gifts - 1 {
		gift, rank := lowest(gifts), uint64(0)
		borne, rest := marksOf(gift), pool&^(gifts&-gifts)
		for next := range min(left, 6) {
			rank += replyRanks[next][sizeOf(rest&^bearers[away[next]|pairs[next]&borne])&7]
		}
		if rank == 0 {
			return true
		}
		ranked.insert(rank | uint64(gift)<<32)
	}

nextGift:
	for _, rank := range &ranked {
		if rank == noRank {
			break
		}
		gift := int(rank >> 32 & 15)
		for cells := cellOrder(rank); cells != 0; cells &= cells - 1 {
			if playOut(&s, left-1, gift, cells.first(), pool&^(1<<gift), !attacking) {
				continue nextGift
			}
		}
		return true
	}
	return false
}

// A ranking lists an endgame's gifts from the cheapest: each a cost, a piece and a cellOrder.
type ranking [6]uint64

const noRank = ^uint64(0)

var noGifts = ranking{noRank, noRank, noRank, noRank, noRank, noRank}

// replyRanks holds what each cell adds to the rank of a gift, by the safe gifts that it leaves.
var replyRanks = func() (ranks [6][8]uint64) {
	for cell := range ranks {
		for safe := range ranks[cell] {
			ranks[cell][safe] = uint64(replyWeights[safe])<<36 | uint64(cellOrder(0).with(cell, safe))
		}
	}
	return ranks
}()

// insert has no branch to mispredict.
func (r *ranking) insert(rank uint64) {
	r[5] = min(r[5], max(r[4], rank))
	r[4] = min(r[4], max(r[3], rank))
	r[3] = min(r[3], max(r[2], rank))
	r[2] = min(r[2], max(r[1], rank))
	r[1] = min(r[1], max(r[0], rank))
	r[0] = min(r[0], rank)
}

// fourCells holds the sets without the fourth cell, then those with it.
type fourCells struct{ low, high uint64 }

// split parts the sets off cell, one of the first three, from those on it.
func (f fourCells) split(cell int) (off, on uint64) {
	mask, shift := [...]uint64{0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff}[cell], 8<<cell
	return f.low&mask | f.high&mask<<shift, f.low>>shift&mask | f.high&^mask
}

func lastFour(f fourCells, pool uint16, attacking bool) bool {
	off0, on0 := f.split(0)
	off1, on1 := f.split(1)
	off2, on2 := f.split(2)
	for gifts := pool &^ bearers[marks(f.low>>8|f.low>>16|f.low>>32|f.high)]; gifts != 0; gifts &= gifts - 1 {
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

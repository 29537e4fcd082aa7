//go:build !purego

package solver

import (
	"math/bits"
)

// A vector is the 32 bytes of a register. As a shuffle, it says which byte of its own
// 16-byte half each byte takes; as a table, a shuffle looks 16 values up in it.
type vector [32]uint8

const blank = 0x80 // in a shuffle, takes zero

func vectorOf(byteAt func(at int) int) (v vector) {
	for at := range v {
		v[at] = uint8(byteAt(at))
	}
	return v
}

// A wideShuffle picks from both halves of a vector, in two shuffles.
type wideShuffle struct{ low, high vector }

func wideShuffleOf(pick func(at int) int) (s wideShuffle) {
	for at := range s.low {
		s.low[at], s.high[at] = blank, blank
		if from := pick(at); from < 16 {
			s.low[at] = uint8(from)
		} else {
			s.high[at] = uint8(from - 16)
		}
	}
	return s
}

// constants are the vectors that the assembly reads.
type constants struct {
	swap  [4]vector // shuffles that swap runs of 1, 2, 4 and 8 bytes
	marks [16]vector

	// For node_amd64.s.
	nibble   vector     // 15 in every byte
	bitCount vector     // table: the bits in a nibble
	near     [5]vector  // shuffles: each cell's squares and diagonal
	straight [2]vector  // shuffles: each cell's row and column
	cellByte vector     // shuffle: the byte of a set that holds each cell
	cellBit  vector     // and its bit there
	halves   vector     // shuffle: a set's first byte in one half, its second in the other
	safeFrom [2]vector  // tables: the pieces that bear none of a low or high nibble of marks
	pieceBit [16]vector // one piece, laid out by halves

	// For order_amd64.s.
	indexes [256]uint32 // 0, 1, 2 and so on

	// For the seven and six cells of endgame_amd64.s.
	counts     [2]vector      // 1, 2, 3 and 4, by half
	listed     [2][256]uint64 // by each byte of a set of pieces, their marks
	around     [2][4]vector   // shuffles: each cell's pairs, then the single cells away from it
	pieces     [2][6]vector   // shuffles: by quarter a gift, and then each of the other pieces
	noCell     vector         // all ones in the last two bytes of each quarter
	noPiece    vector         // all ones in the last two of eight costs
	fours      vector         // 4 in every byte
	oneToFour  vector         // 1, 2, 3 and 4, by quarter
	fiveOthers [6]vector      // shuffles: the pool without a gift

	// For its five cells, whose layouts it draws.
	singles, pairs wideShuffle
	others         [5]vector
	split          [5]wideShuffle
	replyFirst     [5][4][16]uint8
	lastPieces     [3]vector
	turns          [2]vector
	off, on        [3]vector
}

var vectors = func() (c constants) {
	for step := range c.swap {
		c.swap[step] = vectorOf(func(at int) int { return at%16 ^ 1<<step })
	}
	for piece := range c.marks {
		c.marks[piece] = vectorOf(func(int) int { return int(marksOf(piece)) })
	}
	for index := range c.indexes {
		c.indexes[index] = uint32(index)
	}
	c.setForNodes()
	c.setForSixCells()
	c.setForFiveCells()
	return c
}()

var _ = &vectors // tells linters, which don't read assembly, that it is used

func (c *constants) setForNodes() {
	c.nibble = vectorOf(func(int) int { return 15 })
	c.bitCount = vectorOf(func(at int) int { return bits.OnesCount(uint(at % 16)) })
	for nth := range c.near {
		c.near[nth] = vectorOf(func(at int) int { return nthMember(uint16(through[at%16].nonZero()), nth) })
	}
	for nth := range c.straight {
		c.straight[nth] = vectorOf(func(at int) int { return nthMember(uint16(through[at%16].nonZero()>>16), nth) })
	}
	c.cellByte = vectorOf(func(at int) int { return at % 16 / 8 })
	c.cellBit = vectorOf(func(at int) int { return 1 << (at % 8) })
	c.halves = vectorOf(func(at int) int { return at / 16 })
	for nibble := range c.safeFrom {
		c.safeFrom[nibble] = vectorOf(func(at int) int { return int(^bearers[at%16<<(4*nibble)] >> (at / 16 * 8)) })
	}
	for piece := range c.pieceBit {
		c.pieceBit[piece] = vectorOf(func(at int) int { return 1 << piece >> (at / 16 * 8) })
	}
}

func nthMember(set uint16, nth int) int {
	for range nth {
		set &= set - 1
	}
	if set == 0 {
		return blank
	}
	return lowest(set)
}

func (c *constants) setForSixCells() {
	for half := range c.listed {
		for set := 1; set < 256; set++ {
			c.listed[half][set] = c.listed[half][set&(set-1)]<<8 | uint64(marksOf(8*half+lowest(uint16(set))))
		}
		for nth := range c.around[half] {
			c.around[half][nth] = vectorOf(func(at int) int { return nthMember(uint16(setsAround(at%16)>>(32*half+at&16)), nth) })
		}
	}
	for n := range 6 {
		c.fiveOthers[n] = vectorOf(func(at int) int { return skip(at%8, n) })
		// Packing the costs of these two groups puts the gifts in order.
		for group, gifts := range [2][4]int{{0, 1, 4, 5}, {2, 3, 6, 7}} {
			c.pieces[group][n] = vectorOf(func(at int) int { return (gifts[at/8] + n) % 6 })
		}
	}
	c.noCell = vectorOf(func(at int) int { return at % 8 / 6 * 0xff })
	c.noPiece = vectorOf(func(at int) int { return at % 16 / 2 / 6 * 0xff })
	c.fours = vectorOf(func(int) int { return 4 })
	for nth := range c.counts {
		c.counts[nth] = vectorOf(func(at int) int { return 1 + 2*nth + at/16 })
	}
	c.oneToFour = vectorOf(func(at int) int { return 1 + at/8 })
}

// setsAround returns the pairs that hold a cell, or from 8 up the single cells other than it.
func setsAround(at int) (sets uint64) {
	if cell := at % 8; cell < 6 {
		for nth := range 5 {
			sets |= 1 << (1<<skip(nth, cell) | (1-at/8)<<cell)
		}
	}
	return sets
}

func (c *constants) setForFiveCells() {
	c.singles = wideShuffleOf(func(at int) int { return 1 << skip(at%4, at/4%5) })
	c.pairs = wideShuffleOf(func(at int) int { return 1<<skip(at%4, at/4%5) | 1<<(at/4%5) })
	for first := range c.split {
		c.others[first] = vectorOf(func(at int) int { return skip(at%4, first) })
		c.split[first] = wideShuffleOf(func(at int) int { return skipAll(at%16, first) | at/16<<first })
		for second := range 4 {
			order := &c.replyFirst[first][second]
			order[0] = uint8(skip(second, first))
			for nth := range 3 {
				order[1+nth] = uint8(skip(skip(nth, second), first))
			}
		}
	}
	for nth := range c.lastPieces {
		c.lastPieces[nth] = vectorOf(func(at int) int { return 1 + (at%4+nth)%3 })
	}
	for nth := range c.turns {
		c.turns[nth] = vectorOf(func(at int) int { return at%16&^3 + (at%4+nth+1)%3 })
	}
	// These are x, then yz, then xyz, with another cell as x in each byte.
	for kind, sets := range [3][3]int{{1, 2, 4}, {6, 5, 3}, {7, 7, 7}} {
		c.off[kind] = vectorOf(func(at int) int { return skipAll(sets[at%4%3], at/4%4) })
		c.on[kind] = vectorOf(func(at int) int { return skipAll(sets[at%4%3], at/4%4) | 1<<(at/4%4) })
	}
}

// skip returns the nth number that is not gone.
func skip(nth, gone int) int {
	if nth >= gone {
		return nth + 1
	}
	return nth
}

// skipAll does the same for each member of a set.
func skipAll(set, gone int) int { return set&(1<<gone-1) | set>>gone<<(gone+1) }

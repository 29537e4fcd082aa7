//go:build !purego

package solver

import "math/bits"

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
	identity vector    // byte n holds n
	swap     [4]vector // shuffles that swap runs of 1, 2, 4 and 8 bytes
	nibble   vector    // 15 in every byte
	ones     vector    // 1 in every byte
	fours    vector    // 4 in every byte
	bitCount vector    // table: the bits in a nibble
	marks    [16]vector

	// For node_amd64.s.
	lines     [3]vector  // shuffles: each cell's lines
	squares   [4]vector  // shuffles: each cell's squares
	atLeast   vector     // 0, 1, 2 and 3, eight times each
	cellByte  vector     // shuffle: the byte of a set that holds each cell
	cellBit   vector     // and its bit there
	halves    vector     // shuffle: a set's first byte in one half, its second in the other
	safeFrom  [2]vector  // tables: the pieces that bear none of a low or high nibble of marks
	pieceBit  [16]vector // one piece, laid out by halves
	weightRow vector     // table: by gaps, the index before that row of weights
	cellRanks [16]rank   // each cell at the base cost

	// For endgame_amd64.s, which draws the layouts.
	singles, pairs wideShuffle
	others         [5]vector
	split          [5]wideShuffle
	replyFirst     [5][4][16]uint8
	lastPieces     [3]vector
	off, on        [8]vector
}

var vectors = func() (c constants) {
	c.identity = vectorOf(func(at int) int { return at })
	for step := range c.swap {
		c.swap[step] = vectorOf(func(at int) int { return at%16 ^ 1<<step })
	}
	c.nibble = vectorOf(func(int) int { return 15 })
	c.ones = vectorOf(func(int) int { return 1 })
	c.fours = vectorOf(func(int) int { return 4 })
	c.bitCount = vectorOf(func(at int) int { return bits.OnesCount(uint(at % 16)) })
	for piece := range c.marks {
		c.marks[piece] = vectorOf(func(int) int { return int(marksOf(piece)) })
	}
	c.setForNodes()
	c.setForEndgames()
	return c
}()

var _ = &vectors // tells linters, which don't read assembly, that it is used

func (c *constants) setForNodes() {
	for nth := range c.lines {
		c.lines[nth] = vectorOf(func(at int) int { return nthMember(uint16(lanesThrough[at%16]), nth) })
	}
	for nth := range c.squares {
		c.squares[nth] = vectorOf(func(at int) int { return nthMember(uint16(lanesThrough[at%16]>>firstSquareLane), nth) })
	}
	c.atLeast = vectorOf(func(at int) int { return at / 8 })
	c.cellByte = vectorOf(func(at int) int { return at % 16 / 8 })
	c.cellBit = vectorOf(func(at int) int { return 1 << (at % 8) })
	c.halves = vectorOf(func(at int) int { return at / 16 })
	for nibble := range c.safeFrom {
		c.safeFrom[nibble] = vectorOf(func(at int) int { return int(^bearers[at%16<<(4*nibble)] >> (at / 16 * 8)) })
	}
	for n := range 16 {
		c.pieceBit[n] = vectorOf(func(at int) int { return 1 << n >> (at / 16 * 8) })
		c.cellRanks[n] = rankOf(baseCost, n)
	}
	c.weightRow = vectorOf(func(at int) int { return (at%16-1)*4 - 1 })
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

func (c *constants) setForEndgames() {
	c.singles = wideShuffleOf(func(at int) int { return 1 << skip(at%4, at/4%5) })
	c.pairs = wideShuffleOf(func(at int) int { return 1<<skip(at%4, at/4%5) | 1<<(at/4%5) })
	for first := range endgameCells {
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
	for set := range 8 {
		c.off[set] = vectorOf(func(at int) int { return skipAll(set, at/4%4) })
		c.on[set] = vectorOf(func(at int) int { return skipAll(set, at/4%4) | 1<<(at/4%4) })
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

package solver

import (
	"math/bits"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/internal/symmetry"
)

// A board holds four sets of cells, 16 bits each: those whose piece has each trait's bit.
type board uint64

// boardOf holds the board with just one piece, on the first cell.
var boardOf = func() (boards [16]board) {
	for piece := range boards {
		for trait := range 4 {
			boards[piece] |= board(piece>>trait&1) << (16 * trait)
		}
	}
	return boards
}()

// images holds what each symmetry makes of a set's first byte, and of its second.
var images = func() (sets [2][256][32]uint16) {
	for index, order := range symmetry.Orders(false) {
		for cell, image := range order {
			half, bit := &sets[cell/8], 1<<(cell%8)
			for rest := range bit {
				half[bit|rest][index] = half[rest][index] | 1<<image
			}
		}
	}
	return sets
}()

func imageOf(set uint16, index int) uint16 {
	return images[0][set&0xff][index] | images[1][set>>8][index]
}

// A key stands for a position with a piece in hand. Two positions have the same key just
// when they have the same [engine.Position.Canonical], which is too slow for a search.
type key struct {
	// differing has, for each trait, the cells whose piece differs from the one in hand.
	// The four sets are sorted, so no trait and no value has a name.
	differing board
	// frame has the free cells and the kind of rules.
	frame uint64
}

func keyOf(n *node, hand int, rules engine.Rules) key {
	// Only the symmetries that make the free cells least need to be compared.
	free, tied := uint16(0xffff), uint32(0)
	upper, lower := &images[0][n.free&0xff], &images[1][n.free>>8]
	for index := range symmetry.Orders(rules.Squares) {
		image, bit := upper[index&31]|lower[index&31], uint32(1)<<(index&31)
		if image < free {
			tied = 0
		}
		if image <= free {
			tied |= bit
		}
		free = min(free, image)
	}

	taken := board(^n.free)
	differing := (n.board ^ boardOf[hand]*taken) & (boardOf[rules.Traits&15] * taken)
	k := key{differing: ^board(0), frame: uint64(free) | uint64(bits.OnesCount8(uint8(rules.Traits)))<<16}
	if rules.Squares {
		k.frame |= 1 << 24
	}
	for ; tied != 0; tied &= tied - 1 {
		k.differing = min(k.differing, differing.sortedImage(bits.TrailingZeros32(tied)&31))
	}
	return k
}

func (b board) sortedImage(index int) board {
	w, x := imageOf(uint16(b), index), imageOf(uint16(b>>16), index)
	y, z := imageOf(uint16(b>>32), index), imageOf(uint16(b>>48), index)
	w, x, y, z = min(w, x), max(w, x), min(y, z), max(y, z)
	w, y, x, z = min(w, y), max(w, y), min(x, z), max(x, z)
	return board(w) | board(min(x, y))<<16 | board(max(x, y))<<32 | board(z)<<48
}

// hash returns two independent hashes.
func (k key) hash() (place, check uint64) {
	a, b := uint64(k.differing), k.frame
	return mix(mix(a^0x2d358dccaa6c78a5, b^0x8bb84b93962eacc9)^0x4b33a62ed433d4a3, b^0x4d5a2da51de1aa47),
		mix(mix(b^0xa0761d6478bd642f, a^0xe7037ed1a0b428db)^0x8ebc6af09c88c6e3, a^0x589965cc75374cc3)
}

func mix(x, y uint64) uint64 {
	high, low := bits.Mul64(x, y)
	return high ^ low
}

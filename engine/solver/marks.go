package solver

import (
	"math/bits"

	"github.com/quarto-bot/quartobot/engine"
)

// marks is a set of the eight things that pieces can share. A piece bears four.
//
//	bit  7      6      5      4      3       2     1       0
//	     solid  short  round  light  hollow  tall  square  dark
type marks = uint8

func marksOf(piece int) marks { return marks(piece | (piece^15)<<4) }

// lowest returns the first member of a set of cells or of pieces.
func lowest(set uint16) int { return bits.TrailingZeros16(set) & 15 }

func sizeOf(set uint16) int { return bits.OnesCount16(set) }

// bearers holds the pieces that bear any of some marks.
var bearers = func() (sets [256]uint16) {
	for m := range sets {
		for piece := range 16 {
			if marksOf(piece)&marks(m) != 0 {
				sets[m] |= 1 << piece
			}
		}
	}
	return sets
}()

// alike holds, by traits and by piece, the pieces that those traits cannot tell from it.
var alike = func() (sets [16][16]uint16) {
	for traits := range sets {
		for piece := range 16 {
			sets[traits][piece] = ^bearers[^marksOf(piece)&marks(traits*0x11)]
		}
	}
	return sets
}()

// distinct returns the first of each kind of piece in pool.
func distinct(pool uint16, traits engine.Traits) (firsts uint16) {
	if traits == engine.AllTraits {
		return pool
	}
	for ; pool != 0; pool &^= alike[traits&15][lowest(pool)] {
		firsts |= pool & -pool
	}
	return firsts
}

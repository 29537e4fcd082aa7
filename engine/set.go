package engine

import (
	"iter"
	"math/bits"
	"math/rand/v2"
)

// Set is a set of cells or of pieces. Member n is bit n.
type Set[T Cell | Piece] uint16

// SetOf returns the set of the given members.
func SetOf[T Cell | Piece](members ...T) Set[T] {
	var set Set[T]
	for _, member := range members {
		set |= 1 << member
	}
	return set
}

// Has reports whether member is in the set.
func (s Set[T]) Has(member T) bool { return s>>member&1 != 0 }

// Len counts the members.
func (s Set[T]) Len() int { return bits.OnesCount16(uint16(s)) }

// Pick returns a member at random. It panics if the set is empty.
func (s Set[T]) Pick(random *rand.Rand) T {
	for range random.IntN(s.Len()) {
		s &= s - 1
	}
	return T(bits.TrailingZeros16(uint16(s)))
}

// All yields the members in rising order.
func (s Set[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := uint16(s); rest != 0; rest &= rest - 1 {
			if !yield(T(bits.TrailingZeros16(rest))) {
				return
			}
		}
	}
}

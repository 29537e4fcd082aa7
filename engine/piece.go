package engine

import (
	"fmt"
	"strconv"
)

// Piece is one of the 16 pieces: a sum of Dark, Square, Tall and Hollow.
// Piece 0 is light, round, short and solid.
type Piece uint8

// The four bits of a piece.
const (
	Dark Piece = 1 << iota
	Square
	Tall
	Hollow
)

// Traits is a set of traits. Each has the bit that it has in a Piece.
type Traits uint8

// The four traits.
const (
	Colour Traits = 1 << iota
	Shape
	Height
	Fill

	AllTraits = Colour | Shape | Height | Fill
)

// ParsePiece reads one hex digit.
func ParsePiece(text string) (Piece, error) {
	digit, err := strconv.ParseUint(text, 16, 4)
	if err != nil || len(text) != 1 {
		return 0, fmt.Errorf("%q is not a piece: write one hex digit, 0 to f", text)
	}
	return Piece(digit), nil
}

// String returns the piece's hex digit.
func (p Piece) String() string { return strconv.FormatUint(uint64(p), 16) }

// Is reports whether the piece has all the given bits, as in p.Is(Dark).
func (p Piece) Is(bits Piece) bool { return p&bits == bits }

// Has reports whether the set holds all the given traits.
func (t Traits) Has(traits Traits) bool { return t&traits == traits }

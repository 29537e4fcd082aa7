package words

import (
	"fmt"
	"strings"

	"github.com/quarto-bot/quartobot/engine"
)

// UnknownWordError names a word that describes no piece.
type UnknownWordError struct{ Word string }

func (e UnknownWordError) Error() string { return fmt.Sprintf("unknown word %q", e.Word) }

// ContradictionError names a trait of which both sides were given.
type ContradictionError struct{ Trait engine.Traits }

func (ContradictionError) Error() string { return "both sides of a trait" }

// AmbiguousError names the traits that would tell the fitting pieces apart.
type AmbiguousError struct{ Missing engine.Traits }

func (AmbiguousError) Error() string { return "several pieces fit" }

// Piece returns the one piece of pool that text describes. It fails with one of
// this package's error types, or with engine.ErrPieceUsed.
func Piece(text string, pool engine.Set[engine.Piece]) (engine.Piece, error) {
	fitting, err := fit(split(text), pool)
	if err != nil {
		return 0, err
	}
	var found engine.Piece
	var ones, zeros engine.Traits
	for found = range fitting.All() {
		ones, zeros = ones|engine.Traits(found), zeros|^engine.Traits(found)
	}
	switch {
	case fitting == 0:
		return 0, engine.ErrPieceUsed
	case ones&zeros != 0:
		return 0, AmbiguousError{ones & zeros}
	}
	return found, nil
}

// Pieces returns the pieces of pool that fit text, whose last word may be unfinished.
func Pieces(text string, pool engine.Set[engine.Piece]) engine.Set[engine.Piece] {
	typed := split(text)
	fitting, err := fit(typed, pool)
	if err == nil {
		return fitting
	}
	last := &typed[len(typed)-1]
	for known, meant := range vocabulary() {
		if meant.role == value && strings.HasPrefix(known, last.folded) {
			last.meaning = meant
			completed, _ := fit(typed, pool)
			fitting |= completed
		}
	}
	return fitting
}

func fit(description []word, pool engine.Set[engine.Piece]) (engine.Set[engine.Piece], error) {
	var ones, zeros engine.Traits
	negated := false
	for _, w := range description {
		switch {
		case w.role == unknown:
			return 0, UnknownWordError{w.typed}
		case w.role == negation:
			negated = true
		case w.role != value:
		case w.set != negated:
			ones, negated = ones|w.traits, false
		default:
			zeros, negated = zeros|w.traits, false
		}
		if ones&zeros != 0 {
			return 0, ContradictionError{ones & zeros}
		}
	}
	var fitting engine.Set[engine.Piece]
	for piece := range pool.All() {
		if engine.Traits(piece)&(ones|zeros) == ones {
			fitting |= engine.SetOf(piece)
		}
	}
	return fitting, nil
}

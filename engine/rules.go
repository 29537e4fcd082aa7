package engine

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// Rules says what makes a Quarto.
type Rules struct {
	// Squares makes the nine 2×2 squares count beside the ten lines.
	Squares bool
	// Traits are the traits that count: at least one.
	Traits Traits
}

// Classic returns the usual rules: lines, and all four traits.
func Classic() Rules { return Rules{Traits: AllTraits} }

// ParseRules reads "lines:M" or "squares:M", in either case.
func ParseRules(text string) (Rules, error) {
	kind, mask, _ := strings.Cut(strings.ToLower(text), ":")
	traits, err := strconv.ParseUint(mask, 16, 4)
	if kind != "lines" && kind != "squares" || err != nil || len(mask) != 1 || traits == 0 {
		return Rules{}, fmt.Errorf("%q is not a rule set: write lines:M or squares:M, with M a hex digit from 1 to f", text)
	}
	return Rules{Squares: kind == "squares", Traits: Traits(traits)}, nil
}

// String returns the notation that ParseRules reads.
func (r Rules) String() string {
	if r.Squares {
		return fmt.Sprintf("squares:%x", uint8(r.Traits))
	}
	return fmt.Sprintf("lines:%x", uint8(r.Traits))
}

// Counts reports whether pattern can hold a Quarto under these rules.
func (r Rules) Counts(pattern Pattern) bool {
	return pattern < lineCount || r.Squares && int(pattern) < len(patternCells)
}

// Patterns yields the patterns that count: rows, columns, diagonals, then squares.
func (r Rules) Patterns() iter.Seq[Pattern] {
	return func(yield func(Pattern) bool) {
		for pattern := Pattern(0); r.Counts(pattern); pattern++ {
			if !yield(pattern) {
				return
			}
		}
	}
}

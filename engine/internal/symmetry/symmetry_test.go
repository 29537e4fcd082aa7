package symmetry_test

import (
	"testing"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/internal/symmetry"
)

func TestOrdersDifferAndKeepEveryPattern(t *testing.T) {
	for squares, want := range map[bool]int{false: 32, true: 8} {
		patterns, seen := map[engine.Set[engine.Cell]]bool{}, map[symmetry.Order]bool{}
		for pattern := range (engine.Rules{Squares: squares}).Patterns() {
			cells := pattern.Cells()
			patterns[engine.SetOf(cells[:]...)] = true
		}
		for _, order := range symmetry.Orders(squares) {
			seen[order] = true
			for pattern := range patterns {
				var image engine.Set[engine.Cell]
				for cell := range pattern.All() {
					image |= 1 << order[cell]
				}
				if !patterns[image] {
					t.Errorf("%v turns the pattern %016b into %016b", order, pattern, image)
				}
			}
		}
		if len(seen) != want {
			t.Errorf("%d orders when squares is %v, want %d", len(seen), squares, want)
		}
	}
}

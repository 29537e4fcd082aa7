package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
)

type classes map[engine.Position]bool

// next returns the classes that are one placement and one gift further on.
func (c classes) next() classes {
	placed, given := classes{}, classes{}
	for position := range c {
		for cell := range position.Free().All() {
			placed[must(position.Place(cell)).Canonical()] = true
		}
	}
	for position := range placed {
		for piece := range position.Pool().All() {
			given[must(position.Give(piece)).Canonical()] = true
		}
	}
	return given
}

func TestClassesAreAsManyAsPublished(t *testing.T) {
	level := classes{must(engine.Start(engine.Classic()).Give(0)): true}
	for down, want := range []int{8, 148, 3382, 91746} {
		if level = level.next(); len(level) != want {
			t.Errorf("%d classes with %d down and one in hand, want %d", len(level), down+1, want)
		}
	}
	quartos := 0
	for position := range level {
		if slices.ContainsFunc(slices.Collect(position.Rules().Patterns()), func(p engine.Pattern) bool { return position.Shared(p) != 0 }) {
			quartos++
		}
	}
	if quartos != 188 {
		t.Errorf("%d classes with 4 down hold a Quarto, want 188", quartos)
	}
}

func TestSwappingTheMiddleKeepsLinesButNotSquares(t *testing.T) {
	for rules, want := range map[string]bool{" 7 lines:f": true, " 7 squares:f": false} {
		one, other := must(engine.ParsePosition("01.............."+rules)), must(engine.ParsePosition("0.1............."+rules))
		if same := one.Canonical() == other.Canonical(); same != want {
			t.Errorf("%v and %v in one class: %t, want %t", one, other, same, want)
		}
	}
}

func TestADisguiseKeepsTheClassAndTheClassKeepsTheThreats(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		traits, flip := random.Perm(4), random.IntN(16)
		shuffle := func(bits int) (shuffled int) {
			for from, to := range traits {
				shuffled |= bits >> from & 1 << to
			}
			return shuffled
		}
		rules := engine.Rules{Squares: random.IntN(2) == 0, Traits: engine.Traits(1 + random.IntN(15))}
		plain := engine.Start(rules)
		disguised := engine.Start(engine.Rules{Squares: rules.Squares, Traits: engine.Traits(shuffle(int(rules.Traits)))})
		check := func() {
			canonical := plain.Canonical()
			if disguised.Canonical() != canonical || canonical.Canonical() != canonical || must(engine.ParsePosition(canonical.String())) != canonical {
				t.Fatalf("%v becomes %v, and %v becomes %v", plain, canonical, disguised, disguised.Canonical())
			}
			if !slices.Equal(threats(plain), threats(canonical)) {
				t.Fatalf("%v becomes %v, which has other threats", plain, canonical)
			}
		}
		cells := random.Perm(16)
		for index, piece := range random.Perm(16) {
			plain, disguised = must(plain.Give(engine.Piece(piece))), must(disguised.Give(engine.Piece(shuffle(piece^flip))))
			check()
			cell := engine.Cell(cells[index])
			turned := engine.Cell(cell.Column()*4 + 3 - cell.Row())
			plain, disguised = must(plain.Place(cell)), must(disguised.Place(turned))
			check()
		}
	}
}

// threats counts the winning cells of each piece in the pool.
func threats(position engine.Position) (sorted []int) {
	for piece := range position.Pool().All() {
		sorted = append(sorted, position.WinningCells(piece).Len())
	}
	slices.Sort(sorted)
	return sorted
}

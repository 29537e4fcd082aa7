package engine_test

import (
	"math/rand/v2"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
)

func withRandomPieces(position engine.Position, count int, random *rand.Rand) engine.Position {
	for range count {
		position, _ = position.Give(position.Pool().Pick(random))
		position, _ = position.Place(position.Free().Pick(random))
	}
	return position
}

// Of eight pieces, some four are the part in disguise exactly when their Canonical is the part's.
func TestContainsAgreesWithCanonical(t *testing.T) {
	random, found := rand.New(rand.NewPCG(1, 2)), map[bool]int{}
	for range 1500 {
		start := engine.Start(engine.Rules{Squares: random.IntN(2) == 0, Traits: engine.Traits(1 + random.IntN(15))})
		whole, part := withRandomPieces(start, 8, random), withRandomPieces(start, 4, random)
		taken, want := ^whole.Free(), false
		for cells := taken; cells != 0; cells = (cells - 1) & taken {
			some := start
			for cell := range cells.All() {
				piece, _ := whole.At(cell)
				some, _ = some.Give(piece)
				some, _ = some.Place(cell)
			}
			want = want || cells.Len() == 4 && some.Canonical() == part.Canonical()
		}
		if found[want]++; whole.Contains(part) != want {
			t.Fatalf("that %v contains %v should be %t", whole, part, want)
		}
	}
	if found[true] < 20 || found[false] < 20 {
		t.Errorf("too few cases of one kind: %v", found)
	}
}

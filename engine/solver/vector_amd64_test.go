//go:build !purego

package solver

import (
	"math/rand/v2"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
)

// Every move of some random games goes through both twins of each routine.
func TestAssemblyMatchesItsPortableTwin(t *testing.T) {
	if !hasAVX2 {
		t.Skip("this processor has no AVX2")
	}
	random := rand.New(rand.NewPCG(3, 4))
	endgames := map[bool]int{}
	for game := range 6000 {
		rules := engine.Rules{Squares: game%2 == 0, Traits: engine.Traits(min(1+game/2%30, 15))}
		var n node
		var moves moveList
		n.load(engine.Start(rules), &moves)
		for left := 16; moves.count > 0; left-- {
			piece := moves.all[random.IntN(int(moves.count))].piece()
			cell := int(engine.Set[engine.Cell](n.free).Pick(random))
			for _, attacking := range []bool{false, true} {
				if left == endgameCells {
					n.tabulate()
					reached := lastSevenAVX2(&n, piece, attacking)
					if reached != lastSevenPortable(&n, piece, attacking) {
						t.Fatalf("game %d: only the assembly says %v when attacking is %v", game, reached, attacking)
					}
					endgames[reached]++
				}
			}
			cells := n.free&uint16(random.Uint32()) | 1<<cell
			var got turn
			got.moves.clear(distinct(n.pool&^(1<<piece), rules.Traits))
			twin := got
			placeAVX2(&n, piece, cells, &got)
			placePortable(&n, piece, cells, &twin)
			if got != twin {
				t.Fatalf("game %d, %d left: placing gives\n%v\nand portably\n%v", game, left, got, twin)
			}
			for m := got.moves.least; m != noMove && game%20 < 2; m = afterPortable(&got.moves, m) {
				if next := afterAVX2(&got.moves, m); next != afterPortable(&got.moves, m) {
					t.Fatalf("game %d: only the assembly has %v after %v in %v", game, next, m, got.moves)
				}
			}
			moves.clear(got.moves.gifts)
			n.put(&n, piece, cell)
			n.survey(cell, &moves)
		}
	}
	if endgames[false] < 500 || endgames[true] < 500 {
		t.Errorf("too few endgames of each answer: %v", endgames)
	}
}

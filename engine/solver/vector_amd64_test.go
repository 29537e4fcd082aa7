//go:build !purego

package solver

import (
	"math/rand/v2"
	"slices"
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
	for game := range 3000 {
		rules := engine.Rules{Squares: game%2 == 0, Traits: engine.Traits(min(1+game/2%30, 15))}
		var n node
		n.load(engine.Start(rules))
		for left := 16; n.gifts[0] != noRank; left-- {
			piece := n.gifts[random.IntN(countMoves(&n.gifts))].move()
			var cells, twinCells ranking
			rankCellsAVX2(&n, piece, weightsFor(game/60%2), &cells)
			rankCellsPortable(&n, piece, weightsFor(game/60%2), &twinCells)
			if cells != twinCells {
				t.Fatalf("game %d, %d left: cells rank %x, and portably %x", game, left, cells, twinCells)
			}
			if cells[0] == noRank {
				break
			}
			cell := cells[random.IntN(countMoves(&cells))].move()
			for _, attacking := range []bool{false, true} {
				if left-1 == endgameCells {
					got := lastFiveAVX2(&n, piece, cell, attacking)
					if got != lastFivePortable(&n, piece, cell, attacking) {
						t.Fatalf("game %d: only the assembly says %v when attacking is %v", game, got, attacking)
					}
					endgames[got]++
				}
			}
			var child, twin node
			placeAVX2(&n, &child, piece, cell)
			placePortable(&n, &twin, piece, cell)
			if child != twin {
				t.Fatalf("game %d, %d left: placing gives\n%x\nand portably\n%x", game, left, child, twin)
			}
			n = child
		}
	}
	if endgames[false] < 500 || endgames[true] < 500 {
		t.Errorf("too few endgames of each answer: %v", endgames)
	}
}

func countMoves(r *ranking) int { return slices.Index(append(r[:], noRank), noRank) }

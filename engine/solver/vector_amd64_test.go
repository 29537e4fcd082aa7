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
					number := random.IntN(endgameCells)
					got := lastSixAVX2(&n.sets, piece, number, n.pool&^(1<<piece), attacking)
					if got != lastSixPortable(&n.sets, piece, number, n.pool&^(1<<piece), attacking) {
						t.Fatalf("game %d: only the assembly says %v when attacking is %v", game, got, attacking)
					}
					endgames[got]++
				}
			}
			var child, twin node
			moves.clear(distinct(n.pool&^(1<<piece), rules.Traits))
			twinMoves := moves
			placeAVX2(&n, &child, piece, cell, &moves)
			placePortable(&n, &twin, piece, cell, &twinMoves)
			if child != twin || moves != twinMoves {
				t.Fatalf("game %d, %d left: placing gives\n%v %v\nand portably\n%v %v", game, left, child, moves, twin, twinMoves)
			}
			n = child
		}
	}
	if endgames[false] < 500 || endgames[true] < 500 {
		t.Errorf("too few endgames of each answer: %v", endgames)
	}
}

package match_test

import (
	"fmt"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

// The challenger completes a row of short pieces but gives without calling, so
// the opponent steals it.
func Example() {
	now := time.Now()
	m := match.New(match.Setup{Rules: engine.Classic(), ClaimWindow: 30 * time.Second, Created: now})
	play := func(action match.Action) {
		action.Seat = m.Mover
		m, _ = m.Apply(action, now)
	}

	play(match.Action{Kind: match.Accept})
	for index := range 4 {
		play(match.Action{Kind: match.Give, Piece: engine.Piece(index)})
		play(match.Action{Kind: match.Place, Cell: engine.Cell(index)})
	}
	play(match.Action{Kind: match.Give, Piece: engine.Tall})
	play(match.Action{Kind: match.Call})

	fmt.Println(m.Position)
	fmt.Println(m.Outcome.Ending, m.Outcome.Pattern, m.Outcome.Winner == match.Opponent)
	// Output:
	// 0123............ 4 lines:f
	// stolen a1-d1 true
}

package button_test

import (
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/engine/review"
)

// Any game that can be read fits a button, and comes back from it unchanged.
func FuzzAPastedGameFitsAButton(f *testing.F) {
	for _, line := range []string{
		"lines:3 0a1 2b1 4c1 6d1+ 8",
		"012............. 3 lines:f 3d1 quarto",
		"................ 0 squares:f 0a1+ 1b1+ 2c1+ 3d1+ 4a2+ 5b2+ 6c2+ 7d2+ 8a3+ 9b3+ ac3+ bd3+ ca4+ db4+ ec4+ fd4 stolen",
	} {
		if _, err := review.Parse(line); err != nil {
			f.Fatal(err)
		}
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		game, err := review.Parse(line)
		if err != nil {
			return
		}
		id := button.ID(button.ReviewLine{Review: button.Review{Move: len(game.Moves), To: button.ToSolution}, Line: button.LineOf(game)})
		tapped, _ := button.Parse[button.ReviewLine](id)
		if back, err := tapped.Line.Game(); err != nil || len(id) > 100 || back.String() != game.String() {
			t.Errorf("%q is written %q, and read as %v (%v)", line, id, back, err)
		}
	})
}

package render_test

import (
	"image"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

func TestEveryValueDiffersFromTheOthersInGreyscaleOnAPhone(t *testing.T) {
	for area, marks := range map[image.Rectangle]render.Marks{
		boardArea: {Cells: engine.SetOf[engine.Cell](1)},
		poolArea:  {Pieces: engine.SetOf[engine.Piece](0xf)},
	} {
		for _, highContrast := range []bool{false, true} {
			var seen []*image.Gray
			for kind, values := range []render.Values{{}, {Wins: marks}, {Draws: marks}, {Losses: marks}, {Unknown: marks}} {
				s := scene(t, "7..e.09..1c.5..3 - lines:f")
				s.Values, s.HighContrast = values, highContrast
				picture := onPhone(greyBoard(t, s), area)
				for earlier, other := range seen {
					if got := contrasting(picture, other); got < 30 {
						t.Errorf("marks %d and %d differ clearly in %d pixels of %v, want at least 30", earlier, kind, got, area)
					}
				}
				seen = append(seen, picture)
			}
		}
	}
}

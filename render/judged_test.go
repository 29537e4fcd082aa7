package render_test

import (
	"image"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

func TestGoodBadAndUnmarkedDifferInGreyscaleOnAPhone(t *testing.T) {
	for name, place := range map[string]struct {
		marks render.Marks
		area  image.Rectangle
	}{
		"free cell":  {render.Marks{Cells: engine.SetOf[engine.Cell](1)}, boardArea},
		"taken cell": {render.Marks{Cells: engine.SetOf[engine.Cell](15)}, boardArea},
		"hand":       {render.Marks{Pieces: engine.SetOf[engine.Piece](0xd)}, handArea},
		"pool":       {render.Marks{Pieces: engine.SetOf[engine.Piece](0xf)}, poolArea},
	} {
		plain := scene(t, "7..e.09..1c.5..3 d lines:f")
		good, bad := plain, plain
		good.Good, bad.Bad = place.marks, place.marks
		for _, pair := range [][2]render.Scene{{plain, good}, {plain, bad}, {good, bad}} {
			a, b := greyBoard(t, pair[0]), greyBoard(t, pair[1])
			if got := contrasting(onPhone(a, place.area), onPhone(b, place.area)); got < 100 {
				t.Errorf("%s: %d pixels differ clearly, want at least 100", name, got)
			}
			if box := changed(a, b, a.Rect); !box.In(place.area) {
				t.Errorf("%s: the mark covers %v", name, box)
			}
		}
	}
}

func TestAMarkLeavesAPoolPieceInView(t *testing.T) {
	for piece := range engine.Piece(16) {
		with, without := scene(t, opening), scene(t, holding(piece))
		plain, empty := greyBoard(t, with), greyBoard(t, without)
		with.Good.Pieces = engine.SetOf(piece)
		marked, box := greyBoard(t, with), changed(plain, empty, poolArea)
		var pixels, covered int
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				if plain.GrayAt(x, y) != empty.GrayAt(x, y) {
					pixels++
					if plain.GrayAt(x, y) != marked.GrayAt(x, y) {
						covered++
					}
				}
			}
		}
		if box.Dx() < 56 || covered > pixels/7 {
			t.Errorf("%v is %d pixels wide, and its mark covers %d of its %d", piece, box.Dx(), covered, pixels)
		}
	}
}

package render

import (
	"image"
	"image/color"

	"github.com/fogleman/gg"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render/internal/paletted"
)

// Marks singles out cells, and pieces in the pool or in hand.
type Marks struct {
	Cells  engine.Set[engine.Cell]
	Pieces engine.Set[engine.Piece]
}

// judgement is the look of good or bad marks. One is pale and the other dark,
// and their signs differ, so neither relies on colour.
type judgement struct {
	paint, ink color.RGBA
	// sign is strokes within a circle of radius 1.
	sign [][]gg.Point
}

var (
	tick  = [][]gg.Point{{{X: -0.48, Y: 0.04}, {X: -0.14, Y: 0.4}, {X: 0.48, Y: -0.36}}}
	cross = [][]gg.Point{{{X: -0.38, Y: -0.38}, {X: 0.38, Y: 0.38}}, {{X: -0.38, Y: 0.38}, {X: 0.38, Y: -0.38}}}
)

// mark is a rim that lies under a piece, and a badge that lies over it.
type mark struct{ rim, badge paletted.Sprite }

type markSprites struct{ onBoard, inHand, inPool mark }

func (t theme) drawMarks(palette *paletted.Palette, j judgement) markSprites {
	draw := func(place markPlace) mark {
		bounds := place.tile.Inset(-int(place.radius))
		return mark{
			rim: palette.Sprite(t.draw(bounds, func(c canvas) {
				c.roundedBox(place.tile.Inset(place.rim/2), wellRadius-3)
				c.stroke(j.paint, float64(place.rim))
			})),
			badge: palette.Sprite(t.draw(bounds, func(c canvas) {
				c.at(place.badge, func() { c.badge(j, place.radius) })
			})),
		}
	}
	return markSprites{draw(cellMark), draw(handMark), draw(poolMark)}
}

func (c canvas) badge(j judgement, radius float64) {
	c.DrawCircle(0, 0, radius)
	c.fill(j.ink)
	c.DrawCircle(0, 0, radius-2)
	c.fill(j.paint)
	for _, stroke := range j.sign {
		c.NewSubPath()
		for _, p := range stroke {
			c.LineTo(p.X*radius, p.Y*radius)
		}
	}
	c.stroke(j.ink, radius*0.28)
}

// placedMark is a mark with its spot in the picture.
type placedMark struct {
	mark
	spot image.Point
}

func (s markSprites) place(marks Marks, position engine.Position) []placedMark {
	var placed []placedMark
	for cell := range marks.Cells.All() {
		placed = append(placed, placedMark{s.onBoard, cellSpot(cell)})
	}
	for piece := range (marks.Pieces & position.Pool()).All() {
		placed = append(placed, placedMark{s.inPool, poolSpot(piece)})
	}
	if piece, holding := position.Hand(); holding && marks.Pieces.Has(piece) {
		placed = append(placed, placedMark{s.inHand, handSpot})
	}
	return placed
}

package render

import (
	"image"
	"image/color"
	"slices"

	"github.com/fogleman/gg"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render/internal/paletted"
)

// Marks singles out cells, and pieces in the pool or in hand.
type Marks struct {
	Cells  engine.Set[engine.Cell]
	Pieces engine.Set[engine.Piece]
}

// Values sorts moves, which are free cells or pieces of the pool, by their result.
// They are marked with a tick, an equals sign, a cross and a question mark.
type Values struct{ Wins, Draws, Losses, Unknown Marks }

// markStyle is the look of one kind of mark. Good is pale and bad is dark, and all
// the signs differ, so none relies on colour.
type markStyle struct {
	paint, ink color.RGBA
	// sign is strokes within a circle of radius 1.
	sign [][]gg.Point
	// rimless leaves only the badge, so that the other kinds stand out.
	rimless bool
}

var (
	tick     = [][]gg.Point{{{X: -0.48, Y: 0.04}, {X: -0.14, Y: 0.4}, {X: 0.48, Y: -0.36}}}
	cross    = [][]gg.Point{{{X: -0.38, Y: -0.38}, {X: 0.38, Y: 0.38}}, {{X: -0.38, Y: 0.38}, {X: 0.38, Y: -0.38}}}
	equals   = [][]gg.Point{{{X: -0.42, Y: -0.24}, {X: 0.42, Y: -0.24}}, {{X: -0.42, Y: 0.24}, {X: 0.42, Y: 0.24}}}
	question = [][]gg.Point{
		{{X: -0.3, Y: -0.3}, {X: -0.16, Y: -0.52}, {X: 0.16, Y: -0.52}, {X: 0.3, Y: -0.32}, {X: 0.22, Y: -0.12}, {X: 0, Y: 0.04}, {X: 0, Y: 0.12}},
		{{X: 0, Y: 0.52}, {X: 0, Y: 0.56}},
	}
)

// mark is a rim that lies under a piece, and a badge that lies over it.
type mark struct{ rim, badge paletted.Sprite }

type markSprites struct{ onBoard, inHand, inPool mark }

func (t theme) drawMarks(palette *paletted.Palette, j markStyle, onBoard markPlace) markSprites {
	draw := func(place markPlace) mark {
		bounds := place.tile.Inset(-int(place.radius))
		return mark{
			rim: palette.Sprite(t.draw(bounds, func(c canvas) {
				if !j.rimless {
					c.roundedBox(place.tile.Inset(place.rim/2), wellRadius-3)
					c.stroke(j.paint, float64(place.rim))
				}
			})),
			badge: palette.Sprite(t.draw(bounds, func(c canvas) {
				c.at(place.badge, func() { c.badge(j, place.radius) })
			})),
		}
	}
	return markSprites{draw(onBoard), draw(handMark), draw(poolMark)}
}

func (c canvas) badge(j markStyle, radius float64) {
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

func (s *sprites) placeMarks(scene Scene) []placedMark {
	at, values := scene.Position, scene.Values
	return slices.Concat(
		s.good.place(scene.Good, at), s.bad.place(scene.Bad, at),
		s.win.place(values.Wins, at), s.draw.place(values.Draws, at), s.loss.place(values.Losses, at), s.unknown.place(values.Unknown, at))
}

func (s *markSprites) place(marks Marks, position engine.Position) []placedMark {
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

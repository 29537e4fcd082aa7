package render

import (
	"image"

	"github.com/fogleman/gg"
)

// lastMark lights the cell of the piece placed last, around its spot.
func (c canvas) lastMark() {
	tile := image.Rect(-49, -89, 49, 32)
	c.roundedBox(tile, wellRadius)
	c.fill(c.theme.felt.at(0.6875))
	c.roundedBox(tile, wellRadius)
	c.stroke(c.theme.felt.at(1), 4)
}

// spotlight draws the eye to the piece in hand.
func (c canvas) spotlight() {
	top := float64(handWell.Min.Y - handSpot.Y + 4)
	c.polygon([]gg.Point{{X: -52, Y: top}, {X: 52, Y: top}, {X: handPadRadius}, {X: -handPadRadius}})
	c.shade(c.theme.felt, func(_, y float64) float64 { return feltTone + 0.2*(1-y/top) })
	c.disc(handPadRadius)
	c.fill(c.theme.felt.at(0.75))
	c.disc(handPadRadius)
	c.stroke(c.theme.felt.at(1), 5)
}

// ribbon joins the spots of a winning pattern.
func (c canvas) ribbon(path []image.Point) {
	for _, layer := range []struct{ tone, width float64 }{{0, 22}, {0.5, 18}, {0.85, 5}} {
		for _, p := range path {
			c.LineTo(float64(p.X), float64(p.Y))
		}
		c.stroke(c.theme.gold.at(layer.tone), layer.width)
	}
}

// winnerMark gilds the pad of a winning piece.
func (c canvas) winnerMark() {
	c.disc(padRadius)
	c.stroke(c.theme.gold.at(0), 4)
	c.disc(padRadius)
	c.fill(c.theme.gold.at(0.5))
	c.disc(padRadius - 3)
	c.stroke(c.theme.gold.at(0.85), 2.5)
	c.at(image.Pt(43, -62), func() { c.sparkle(11) })
	c.at(image.Pt(-43, -38), func() { c.sparkle(7) })
}

func (c canvas) sparkle(radius float64) {
	c.MoveTo(0, -radius*1.3)
	for _, tip := range []gg.Point{{X: radius}, {Y: radius * 1.3}, {X: -radius}, {Y: -radius * 1.3}} {
		c.QuadraticTo(0, 0, tip.X, tip.Y)
	}
	c.fill(c.theme.gold.at(1))
}

package render

import "image"

// lastMark lights the cell of the piece placed last.
func (c canvas) lastMark() {
	c.roundedBox(cellTile.Inset(-2), wellRadius+2)
	c.fill(c.theme.felt.at(1))
	c.roundedBox(cellTile.Inset(3), wellRadius-3)
	c.fill(c.theme.felt.at(0.75))
}

// winnerMark gilds the cell of a winning piece, within the rim of lastMark.
func (c canvas) winnerMark() {
	c.roundedBox(cellTile.Inset(3), wellRadius-3)
	c.fill(c.theme.gold.at(0.75))
	c.roundedBox(cellTile.Inset(7), wellRadius-7)
	c.fill(c.theme.gold.at(0.5))
}

// ribbon joins the pieces of a winning pattern, which tells it from any others.
func (c canvas) ribbon(path []image.Point) {
	for _, p := range path {
		c.LineTo(float64(p.X), float64(p.Y-pieceMiddle))
	}
	c.stroke(c.theme.ivory, ribbonWidth)
}

// spotlight draws the eye to the piece in hand.
func (c canvas) spotlight() {
	c.roundedBox(handWell.Sub(handSpot), wellRadius)
	c.fill(c.theme.felt.at(1))
	c.roundedBox(handWell.Sub(handSpot).Inset(5), wellRadius-5)
	c.fill(c.theme.felt.at(0.75))
	c.disc(handPadRadius)
	c.fill(c.theme.felt.at(0.625))
}

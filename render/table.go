package render

import (
	"image"

	"github.com/quarto-bot/quartobot/engine"
)

// table draws all that never changes: the frame, the felt and the coordinates.
func (c canvas) table() {
	c.frame(pictureBounds)
	c.well(boardWell)
	c.well(handWell)
	c.well(poolWell)
	for cell := range engine.Cell(pieceCount) {
		c.at(cellSpot(cell), func() { c.pad(cellPadRadius) })
	}
	c.at(handSpot, func() { c.pad(handPadRadius) })
	for piece := range engine.Piece(pieceCount) {
		c.at(poolSpot(piece), func() { c.pad(poolPadRadius) })
	}
	for i := range side {
		diagonal := engine.Cell(i*side + i)
		name, spot := diagonal.String(), cellSpot(diagonal)
		c.label(name[:1], image.Pt(spot.X, letterY))
		c.label(name[1:], image.Pt(digitX, spot.Y-pieceMiddle))
	}
}

func (c canvas) frame(bounds image.Rectangle) {
	c.roundedBox(bounds, 0)
	c.shade(c.theme.frame, func(_, y float64) float64 { return 0.5 + 0.11*grain(y*0.8) })
}

func (c canvas) well(bounds image.Rectangle) {
	c.roundedBox(bounds.Inset(-2), wellRadius+2)
	c.fill(c.theme.frame.at(1))
	c.roundedBox(bounds, wellRadius)
	c.fill(c.theme.felt.at(0.25))
	bounds.Min = bounds.Min.Add(image.Pt(2, 4)) // The frame's shadow.
	c.roundedBox(bounds, wellRadius)
	c.fill(c.theme.felt.at(feltTone))
}

// pad marks where a piece can stand.
func (c canvas) pad(radius float64) {
	c.disc(radius)
	c.fill(c.theme.felt.at(feltTone - 0.125))
}

func (c canvas) label(text string, centre image.Point) {
	c.SetFontFace(newFace(labelSize))
	c.SetColor(c.theme.ivory)
	c.DrawStringAnchored(text, float64(centre.X), float64(centre.Y), 0.5, 0.36)
}

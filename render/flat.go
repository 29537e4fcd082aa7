package render

import "github.com/quarto-bot/quartobot/engine"

// flatPiece draws a piece in black and white alone: one for its body, and the
// other for its edges, its band and its hole.
func (c canvas) flatPiece(piece engine.Piece, size pieceSize) {
	form, body, ink := solidOf(piece, size), c.theme.lightWood.at(1), c.theme.darkWood.at(0)
	// White on black looks the wider, and must not pass for a light piece.
	line := 1.2 + 2.2*size.girth
	if piece.Is(engine.Dark) {
		body, ink, line = ink, body, 0.75*line
	}
	c.polygon(form.silhouette())
	c.fill(body)
	if piece.Is(engine.Tall) {
		for _, p := range form.base[:halfTurnSteps+1] {
			c.LineTo(p.X, p.Y-0.45*form.height)
		}
		c.stroke(ink, line)
	}
	c.polygon(form.silhouette())
	c.stroke(ink, line)
	c.polygon(form.top(1))
	c.stroke(ink, line)
	if piece.Is(engine.Hollow) {
		c.polygon(form.top(holeShare))
		c.fill(ink)
	}
}

package render

import (
	"image"
	"math"

	"github.com/quarto-bot/quartobot/engine"
)

// lightAngle puts the lamp in front and to the left.
const lightAngle = 0.68 * math.Pi

// standingPiece draws a piece at the origin, with its shadow on the felt.
func (c canvas) standingPiece(piece engine.Piece, size pieceSize) {
	if c.theme.flat {
		c.flatPiece(piece, size)
		return
	}
	form := solidOf(piece, size)
	c.at(image.Pt(int(4*size.girth), int(2*size.girth)), func() {
		c.Scale(1.1, 1.1)
		c.polygon(form.base)
		c.fill(faded(c.theme.shadow, 0.3))
	})
	c.piece(piece, size)
}

func (c canvas) piece(piece engine.Piece, size pieceSize) {
	form, wood := solidOf(piece, size), c.theme.lightWood
	if piece.Is(engine.Dark) {
		wood = c.theme.darkWood
	}

	c.polygon(form.silhouette())
	c.stroke(wood.at(0.06), 1.4+1.6*size.girth)
	c.polygon(form.silhouette())
	c.shade(wood, func(x, y float64) float64 {
		foot, facing := form.wall(x)
		tone := wallTone(facing) + 0.045*grain(x/size.girth)
		if piece.Is(engine.Tall) {
			tone += grooveTone((foot - y) / size.rise)
		}
		return tone
	})

	c.polygon(form.top(0.98))
	c.fill(wood.at(0.98))
	c.polygon(form.top(0.91))
	c.shade(wood, func(x, y float64) float64 {
		return 0.85 - 0.05*endGrain(x/size.girth, (y+form.height)/size.girth/tilt)
	})

	if piece.Is(engine.Hollow) {
		c.polygon(form.top(holeShare))
		c.stroke(wood.at(1), 2.4*size.girth)
		c.polygon(form.top(holeShare))
		c.shade(wood, func(x, _ float64) float64 { return holeTone(x / size.girth) })
	}
}

// wallTone shades a piece's side by the angle that it faces, with a highlight towards the lamp.
func wallTone(facing float64) float64 {
	lit := math.Cos(facing - lightAngle)
	return 0.43 + 0.25*lit + 0.08*math.Pow(max(lit, 0), 24)
}

// grooveTone cuts a ring around a tall piece, so that its height shows even
// with no short piece beside it.
func grooveTone(altitude float64) float64 {
	const groove, softness = 0.6 * tallHeight, 2
	band := func(centre, halfWidth float64) float64 {
		return clamp(0.5 + (halfWidth-math.Abs(altitude-centre))/softness)
	}
	return 0.18*band(groove-3, 0.8) - 0.38*band(groove, 1.9)
}

// holeTone shades the inside of a hole: dark, and a little lighter on the wall that faces the lamp.
func holeTone(x float64) float64 {
	return 0.16 * clamp(x/20)
}

// grain is the figure of wood cut along the trunk, between -1 and 1. It is
// straight because repeated rows compress well.
func grain(across float64) float64 {
	return 0.5*math.Sin(across*0.83) + 0.3*math.Sin(across*0.37+2) + 0.2*math.Sin(across*1.51+1)
}

// endGrain is the growth rings of a trunk whose heart lies outside the piece:
// rings around its centre would look like a hole.
func endGrain(x, y float64) float64 {
	return clamp(3*math.Sin(math.Hypot(x+26, y+52)*0.38) - 1.6)
}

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
	form := solidOf(piece, size)
	c.at(image.Pt(int(4*size.girth), int(2*size.girth)), func() {
		for _, spread := range []float64{1, 6} {
			c.Push()
			c.Scale(1+spread/roundRadius, 1+spread/roundRadius)
			c.polygon(form.base)
			c.Pop()
			c.fill(faded(c.theme.shadow, 0.2))
		}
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
		tone := wallTone(facing) + 0.045*grain(x/size.girth, y/size.rise)
		if piece.Is(engine.Tall) {
			tone += grooveTone((foot - y) / size.rise)
		}
		return tone
	})

	c.polygon(form.top(0.98))
	c.fill(wood.at(0.98))
	c.polygon(form.top(0.91))
	c.shade(wood, func(x, y float64) float64 {
		return 0.84 + 0.035*endGrain(x/size.girth, (y+form.height)/size.girth/tilt)
	})

	if piece.Is(engine.Hollow) {
		c.polygon(form.top(holeShare))
		c.stroke(wood.at(1), 2.4*size.girth)
		c.polygon(form.top(holeShare))
		c.shade(wood, func(x, y float64) float64 {
			return holeTone(x/size.girth, (y+form.height)/size.girth)
		})
	}
}

// wallTone is matt light with a streak of polish.
func wallTone(facing float64) float64 {
	lit := math.Cos(facing - lightAngle)
	return 0.47 + 0.22*lit + 0.07*math.Pow(max(lit, 0), 24)
}

// grooveTone cuts a ring around a tall piece, so that its height shows even
// with no short piece beside it.
func grooveTone(altitude float64) float64 {
	const groove = 0.6 * tallHeight
	band := func(centre, halfWidth float64) float64 {
		return clamp(halfWidth + 0.5 - math.Abs(altitude-centre))
	}
	return 0.2*band(groove-2.8, 0.8) - 0.36*band(groove, 1.9)
}

// holeTone is darkness, but for the far wall on the side away from the lamp.
func holeTone(x, y float64) float64 {
	return 0.2 * clamp((0.45*x-y)/16)
}

// grain is the figure of wood cut along the trunk, between -1 and 1.
func grain(across, along float64) float64 {
	across += 1.3 * math.Sin(along/23+across/11)
	return 0.5*math.Sin(across*0.83) + 0.3*math.Sin(across*0.37+2) + 0.2*math.Sin(across*1.51+1)
}

// endGrain is the growth rings of a trunk whose heart lies outside the piece:
// rings around its centre would look like a hole.
func endGrain(x, y float64) float64 {
	return math.Sin(math.Hypot(x+42, y+34) * 0.62)
}

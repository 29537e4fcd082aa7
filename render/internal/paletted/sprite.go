package paletted

import (
	"image"
	"image/color"
	"math"
)

// Sprite is a drawing made ready for stamping: its opaque pixels are copied,
// and only its edges and shadows are blended. It is safe for concurrent use.
type Sprite struct {
	palette *Palette
	runs    []run
}

// run is part of a row, either all opaque or all translucent.
type run struct {
	start       image.Point
	opaque      []uint8
	translucent []color.RGBA
}

// Sprite prepares src. Its point (0, 0) is the one that Stamp positions.
func (p *Palette) Sprite(src *image.RGBA) Sprite {
	sprite := Sprite{palette: p}
	for y := src.Rect.Min.Y; y < src.Rect.Max.Y; y++ {
		previous := invisible
		for x := src.Rect.Min.X; x < src.Rect.Max.X; x++ {
			c := src.RGBAAt(x, y)
			kind := opacityOf(c)
			if kind != previous && kind != invisible {
				sprite.runs = append(sprite.runs, run{start: image.Pt(x, y)})
			}
			previous = kind
			switch last := len(sprite.runs) - 1; kind {
			case opaque:
				sprite.runs[last].opaque = append(sprite.runs[last].opaque, p.index(c))
			case translucent:
				sprite.runs[last].translucent = append(sprite.runs[last].translucent, c)
			case invisible:
			}
		}
	}
	return sprite
}

// Stamp draws the sprite on dst, which must use the sprite's palette and
// contain every visible pixel of it.
func (s Sprite) Stamp(dst *image.Paletted, at image.Point) {
	for _, r := range s.runs {
		row := dst.Pix[dst.PixOffset(at.X+r.start.X, at.Y+r.start.Y):]
		copy(row, r.opaque)
		for x, c := range r.translucent {
			row[x] = s.palette.blend(c, row[x])
		}
	}
}

type opacity uint8

const (
	invisible opacity = iota
	translucent
	opaque
)

func opacityOf(c color.RGBA) opacity {
	switch {
	case c.A < step:
		return invisible
	case c.A == math.MaxUint8:
		return opaque
	default:
		return translucent
	}
}

// Package paletted stamps anti-aliased sprites onto images of at most 256
// colours, which encode many times faster than full-colour ones.
package paletted

import (
	"image"
	"image/color"
	"math"
)

// levels is how finely the look-up table divides each channel.
const (
	levels = 64
	step   = 256 / levels
)

// Palette is a set of opaque colours that finds the nearest one in constant
// time. It is safe for concurrent use.
type Palette struct {
	colours []color.RGBA
	generic color.Palette
	nearest [levels][levels][levels]uint8
}

// New indexes 1 to 256 opaque colours. It is slow: call it once.
func New(colours []color.RGBA) *Palette {
	p := &Palette{colours: colours}
	for _, c := range colours {
		p.generic = append(p.generic, c)
	}
	for r := range levels {
		for g := range levels {
			p.indexBlues(r, g)
		}
	}
	return p
}

func (p *Palette) indexBlues(r, g int) {
	var best [levels]int
	for b := range best {
		best[b] = math.MaxInt
	}
	for i, c := range p.colours {
		redGreen := squaredGap(r, c.R) + squaredGap(g, c.G)
		for b := range best {
			if distance := redGreen + squaredGap(b, c.B); distance < best[b] {
				best[b], p.nearest[r][g][b] = distance, uint8(i)
			}
		}
	}
}

func squaredGap(level int, channel uint8) int {
	gap := level*step + step/2 - int(channel)
	return gap * gap
}

// Convert returns an opaque image in the palette's colours.
func (p *Palette) Convert(src *image.RGBA) *image.Paletted {
	dst := image.NewPaletted(src.Rect, p.generic)
	for y := src.Rect.Min.Y; y < src.Rect.Max.Y; y++ {
		for x := src.Rect.Min.X; x < src.Rect.Max.X; x++ {
			dst.SetColorIndex(x, y, p.index(src.RGBAAt(x, y)))
		}
	}
	return dst
}

func (p *Palette) index(c color.RGBA) uint8 {
	return p.nearest[c.R/step][c.G/step][c.B/step]
}

// blend returns the entry nearest to a translucent colour laid over another entry.
func (p *Palette) blend(over color.RGBA, under uint8) uint8 {
	base, through := p.colours[under], uint32(math.MaxUint8-over.A)
	over.R += uint8(uint32(base.R) * through / math.MaxUint8)
	over.G += uint8(uint32(base.G) * through / math.MaxUint8)
	over.B += uint8(uint32(base.B) * through / math.MaxUint8)
	return p.index(over)
}

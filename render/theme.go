package render

import (
	"image/color"
	"math"
)

// theme holds every colour. The felt is a middle grey once colour is taken
// away, so that both woods stand out from it.
type theme struct {
	lightWood, darkWood ramp
	frame, felt         ramp
	gold                ramp
	ivory, shadow       color.RGBA
	good, bad           markStyle
	stripInk            color.RGBA
	// unlitTint is how much of its tint a side of the strip keeps when it isn't lit.
	unlitTint float64
	// flat leaves out the grain, the shading and the shadows of the pieces.
	flat bool
}

var classic = theme{
	lightWood: ramp{rgb(0x2e1a0c), rgb(0x8a5c2c), rgb(0xd2a261), rgb(0xf2d49c), rgb(0xfff5da)},
	darkWood:  ramp{rgb(0x0c0504), rgb(0x2a130c), rgb(0x4e2515), rgb(0x7e4226), rgb(0xbd7a4c)},
	frame:     ramp{rgb(0x140d0a), rgb(0x3a271d), rgb(0x6a4a34)},
	felt:      ramp{rgb(0x0a2024), rgb(0x28605f), rgb(0x4d9790), rgb(0x93cbbd), rgb(0xf4fbf0)},
	gold:      ramp{rgb(0x5e3606), rgb(0xa0620e), rgb(0xe49b22), rgb(0xffd65c), rgb(0xfbf0d8)},
	ivory:     rgb(0xfbf0d8),
	shadow:    rgb(0x06181c),
	good:      markStyle{paint: rgb(0xa6f56e), ink: rgb(0x0a2024), sign: tick},
	bad:       markStyle{paint: rgb(0xb3101c), ink: rgb(0xfbf0d8), sign: cross},
	stripInk:  rgb(0x0c0806),
	unlitTint: 0.3,
}

// highContrast sets black and white pieces on a blue that is as far from both.
var highContrast = theme{
	lightWood: ramp{rgb(0x000000), rgb(0xffffff)},
	darkWood:  ramp{rgb(0x000000), rgb(0xffffff)},
	frame:     ramp{rgb(0x000000), rgb(0x000000), rgb(0x000000), rgb(0x000000), rgb(0xffffff)},
	felt:      ramp{rgb(0x000000), rgb(0x0c3c88), rgb(0x3c78d0), rgb(0x9cc4f8), rgb(0xffffff)},
	gold:      ramp{rgb(0x000000), rgb(0x806000), rgb(0xffc400), rgb(0xffe600), rgb(0xffffff)},
	ivory:     rgb(0xffffff),
	good:      markStyle{paint: rgb(0x9dff5c), ink: rgb(0x000000), sign: tick},
	bad:       markStyle{paint: rgb(0x900000), ink: rgb(0xffffff), sign: cross},
	stripInk:  rgb(0x000000),
	flat:      true,
}

// tints light a side of the strip. All are pale, so dark ink reads on any, and
// neighbours in the list are far apart.
var tints = [...]color.RGBA{
	rgb(0xffd84a), rgb(0x7cc4ff), rgb(0xff8f80), rgb(0x9be85c),
	rgb(0xc9a2ff), rgb(0xffab45), rgb(0x5ff0dc), rgb(0xff9ee0),
}

// feltTone is the plain felt's place on its ramp.
const feltTone = 0.5

// palette lists the colours of a board's picture: the materials, then the
// mixtures found on their edges. Fewer steps make a smaller file.
func (t theme) palette() []color.RGBA {
	felt := t.felt.at(feltTone)
	var colours []color.RGBA
	for _, part := range []struct {
		ramp  ramp
		steps int
	}{
		{t.felt, 9},
		{t.lightWood, 17},
		{t.darkWood, 15},
		{t.frame, 11},
		{t.gold, 9},
		{ramp{felt, t.gold.at(0.75)}, 4},
		{ramp{felt, t.darkWood.at(0.1)}, 4},
		{ramp{t.frame.at(0.5), t.ivory}, 4},
		{ramp{t.good.paint, t.good.ink}, 4},
		{ramp{t.bad.paint, t.bad.ink}, 4},
	} {
		for step := range part.steps {
			colours = append(colours, part.ramp.at(float64(step)/float64(part.steps-1)))
		}
	}
	return colours
}

// ramp is a material's colours, evenly spaced from deepest shade to highlight.
type ramp []color.RGBA

// at returns the colour for a tone between 0 and 1.
func (r ramp) at(tone float64) color.RGBA {
	place := clamp(tone) * float64(len(r)-1)
	below := min(int(place), len(r)-2)
	from, to := r[below], r[below+1]
	mix := func(a, b uint8) uint8 {
		return uint8(math.Round(float64(a) + (float64(b)-float64(a))*(place-float64(below))))
	}
	return color.RGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: math.MaxUint8}
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: math.MaxUint8}
}

func faded(c color.RGBA, opacity float64) color.NRGBA {
	return color.NRGBA{R: c.R, G: c.G, B: c.B, A: uint8(clamp(opacity) * math.MaxUint8)}
}

func clamp(share float64) float64 { return min(max(share, 0), 1) }

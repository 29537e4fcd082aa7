package render

import (
	"image"
	"image/color"
	"slices"
)

// Strip is a band under the board that says who plays, who must act, and how.
// The zero Strip is not drawn.
type Strip struct {
	// Sides are drawn left and right.
	Sides [2]Side
	// Tint chooses one of eight colours, so that games look different. Any number will do.
	Tint uint64
}

// Side is one player's half of a [Strip].
type Side struct {
	// Name is cut to fit. A character that fails [CanWrite] is left out.
	Name string
	// Lit marks the player who must act, or who won.
	Lit bool
	// Icons come before the name.
	Icons Icons
	// Level is a computer's strength, drawn as one to four bars. A person has 0.
	Level int
	// Note is a few characters at the far end, such as a time or a score.
	Note string
}

// shades is how many colours a plate has, from its ground to its ink. They follow the
// board's colours in the palette. So writing on a plate needs no blending, and changing the
// tint only changes the palette.
const shades = 5

func (t theme) stripPalettes(board color.Palette) []color.Palette {
	var palettes []color.Palette
	for _, tint := range tints {
		palette := slices.Clone(board)
		for _, plate := range []ramp{
			{ramp{t.stripInk, tint}.at(t.unlitTint), t.ivory},
			{tint, t.stripInk},
		} {
			for shade := range shades {
				palette = append(palette, plate.at(float64(shade)/(shades-1)))
			}
		}
		palettes = append(palettes, palette)
	}
	return palettes
}

// addStrip lengthens the picture by a strip, unless that is zero.
func (s *sprites) addStrip(picture *image.Paletted, strip Strip) {
	if strip == (Strip{}) {
		return
	}
	top := picture.Rect.Max.Y
	picture.Pix = append(picture.Pix, s.stripFrame.Pix...)
	picture.Rect.Max.Y += stripBounds.Dy()
	picture.Palette = s.stripPalettes[strip.Tint%uint64(len(tints))]
	for i, side := range strip.Sides {
		ground := len(s.table.Palette)
		if side.Lit {
			ground += shades
		}
		plate{picture, plates[i].Add(image.Pt(0, top)), uint8(ground)}.draw(side)
	}
}

// plate is the rounded box in which one side is drawn.
type plate struct {
	picture *image.Paletted
	box     image.Rectangle
	// ground is the palette's index of the first shade.
	ground uint8
}

func (p plate) draw(side Side) {
	p.fill()
	left, right := p.box.Min.X+plateMargin, p.box.Max.X-plateMargin
	for _, icon := range side.Icons.stencils() {
		left = p.write(left, icon) + plateGap
	}
	if side.Level > 0 {
		left = p.write(left, levelStencil(side.Level)) + plateGap
	}
	if note := lettering(side.Note, p.box.Dx()/3); len(note) > 0 {
		right -= width(note)
		p.write(right, note...)
		right -= plateGap
	}
	p.write(left, lettering(side.Name, right-left)...)
}

// cornerInsets rounds a plate: they are how much its first and last rows are shortened.
var cornerInsets = []int{6, 4, 3, 2, 1, 1}

func (p plate) fill() {
	row := slices.Repeat([]uint8{p.ground}, p.box.Dx())
	for y := p.box.Min.Y; y < p.box.Max.Y; y++ {
		inset := 0
		if fromEdge := min(y-p.box.Min.Y, p.box.Max.Y-1-y); fromEdge < len(cornerInsets) {
			inset = cornerInsets[fromEdge]
		}
		copy(p.picture.Pix[p.picture.PixOffset(p.box.Min.X+inset, y):], row[2*inset:])
	}
}

// write draws stencils from x onwards, and returns where they end.
func (p plate) write(x int, stencils ...stencil) int {
	for _, s := range stencils {
		for _, dot := range s.dots {
			if at := image.Pt(x+int(dot.x), p.box.Min.Y+plateBaseline+int(dot.y)); at.In(p.box) {
				pixel := &p.picture.Pix[p.picture.PixOffset(at.X, at.Y)]
				*pixel = max(*pixel, p.ground+dot.shade)
			}
		}
		x += s.advance
	}
	return x
}

package render

import (
	"image"
	"strings"
	"sync"
	"unicode"

	"github.com/golang/freetype/truetype"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/math/fixed"
)

// boldFont covers the Latin, Greek and Cyrillic alphabets.
var boldFont = sync.OnceValue(func() *truetype.Font {
	parsed, err := truetype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // The font is compiled in.
	}
	return parsed
})

// newFace returns a face, which is not safe for concurrent use.
func newFace(size float64) font.Face {
	return truetype.NewFace(boldFont(), &truetype.Options{Size: size, GlyphCacheEntries: 1})
}

// CanWrite reports whether a [Strip] can show every character of text, and text isn't blank.
func CanWrite(text string) bool {
	return strings.TrimSpace(text) != "" && !strings.ContainsFunc(text, func(r rune) bool { return !hasLetter(r) })
}

func hasLetter(r rune) bool {
	return unicode.IsGraphic(r) && r != unicode.ReplacementChar && boldFont().Index(r) != 0
}

// stencil is a letter or an icon, around the start of its baseline.
type stencil struct {
	dots    []dot
	advance int
}

// dot is a pixel with some ink.
type dot struct {
	x, y  int8
	shade uint8
}

// newStencil reads the opacity of part of a drawing, whose point origin starts the baseline.
func newStencil(drawing image.Image, part image.Rectangle, origin image.Point, advance int) stencil {
	s := stencil{advance: advance}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			_, _, _, opacity := drawing.At(x, y).RGBA()
			if shade := uint8((opacity*(shades-1) + 0x7fff) / 0xffff); shade > 0 {
				s.dots = append(s.dots, dot{int8(x - origin.X), int8(y - origin.Y), shade})
			}
		}
	}
	return s
}

// letters maps a rune to its stencil. It only holds runes of the font, which has under 700.
var letters sync.Map

// letter is empty for a rune that the font lacks.
func letter(r rune) stencil {
	if known, found := letters.Load(r); found {
		return known.(stencil) //nolint:forcetypeassert // Nothing else is stored.
	}
	if !hasLetter(r) {
		return stencil{}
	}
	box, mask, corner, advance, _ := newFace(stripTextSize).Glyph(fixed.Point26_6{}, r)
	drawn := newStencil(mask, image.Rectangle{Max: box.Size()}.Add(corner), corner.Sub(box.Min), advance.Round())
	letters.Store(r, drawn)
	return drawn
}

// lettering returns the letters of text, cut with an ellipsis if they are wider than room.
func lettering(text string, room int) []stencil {
	var line []stencil
	used := 0
	for _, r := range text {
		line = append(line, letter(r))
		if used += line[len(line)-1].advance; used > room {
			return cut(line, room)
		}
	}
	return line
}

func cut(line []stencil, room int) []stencil {
	// The font's own ellipsis is as wide as two letters.
	stop := letter('.')
	stop.advance = stop.advance * 3 / 4
	for ; len(line) > 0; line = line[:len(line)-1] {
		if width(line)+3*stop.advance <= room {
			return append(line, stop, stop, stop)
		}
	}
	return nil
}

func width(line []stencil) (total int) {
	for _, s := range line {
		total += s.advance
	}
	return total
}

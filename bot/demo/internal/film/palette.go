package film

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

// maxColours leaves a GIF room for the transparent one.
const maxColours = 255

type palette struct {
	colours color.Palette
	// nearest has the place in colours of every colour that the screenshots use.
	nearest map[color.RGBA]uint8
}

// paletteFor keeps the commonest colours exactly, so that flat areas stay flat.
func paletteFor(screenshots ...image.Image) palette {
	counts := map[color.RGBA]int{}
	for _, screenshot := range screenshots {
		eachPixel(screenshot, func(_, _ int, c color.RGBA) { counts[c]++ })
	}
	commonestFirst := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	p := palette{nearest: map[color.RGBA]uint8{}}
	for gap := 4; p.colours == nil; gap++ {
		p.colours = spacedOut(commonestFirst, gap)
	}
	for c := range counts {
		p.nearest[c] = uint8(p.colours.Index(c)) //nolint:gosec // There are at most maxColours.
	}
	return p
}

// spacedOut skips each colour that is within gap of an earlier one. It returns nil if too many are left.
func spacedOut(colours []color.RGBA, gap int) (kept color.Palette) {
	for _, c := range colours {
		if !slices.ContainsFunc(kept, func(other color.Color) bool { return squaredDistance(c, rgba(other)) < gap*gap }) {
			kept = append(kept, c)
		}
		if len(kept) > maxColours {
			return nil
		}
	}
	return kept
}

func squaredDistance(a, b color.RGBA) int {
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return red*red + green*green + blue*blue
}

func (p palette) paint(screenshot image.Image) *image.Paletted {
	painted := image.NewPaletted(screenshot.Bounds(), p.colours)
	eachPixel(screenshot, func(x, y int, c color.RGBA) { painted.SetColorIndex(x, y, p.nearest[c]) })
	return painted
}

func eachPixel(screenshot image.Image, visit func(x, y int, c color.RGBA)) {
	bounds := screenshot.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			visit(x, y, rgba(screenshot.At(x, y)))
		}
	}
}

func rgba(c color.Color) color.RGBA {
	converted, _ := color.RGBAModel.Convert(c).(color.RGBA)
	return converted
}

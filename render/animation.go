package render

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
)

// How long a frame lasts, in hundredths of a second.
const (
	frameDelay     = 80
	lastFrameDelay = 500
)

// Animation returns a GIF that shows the scenes in a loop, and lingers on the last.
// The first decides on high contrast for all, on the tint, and on whether there is a strip.
func Animation(first Scene, rest ...Scene) []byte {
	s := first.sprites()
	shown := s.compose(first)
	colours := append(slices.Clone(shown.Palette), color.Transparent)
	shown.Palette = colours
	animation := gif.GIF{
		Image:  []*image.Paletted{shown},
		Config: image.Config{ColorModel: colours, Width: shown.Rect.Dx(), Height: shown.Rect.Dy()},
	}
	for _, scene := range rest {
		if first.Strip == (Strip{}) || scene.Strip == (Strip{}) {
			scene.Strip = first.Strip // Every frame must have the same size.
		}
		next := s.compose(scene)
		animation.Image = append(animation.Image, changes(shown, next, colours))
		shown = next
	}
	animation.Delay = append(slices.Repeat([]int{frameDelay}, len(rest)), lastFrameDelay)
	animation.Disposal = slices.Repeat([]byte{gif.DisposalNone}, len(animation.Image))

	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &animation); err != nil {
		panic(err) // Writing to memory fails only for a malformed image.
	}
	return file.Bytes()
}

// changes returns the frame that turns before into after. A pixel that stays the same gets
// the last of the colours, which is transparent.
func changes(before, after *image.Paletted, colours color.Palette) *image.Paletted {
	frame := image.NewPaletted(after.Rect, colours)
	for i, pixel := range after.Pix {
		if pixel == before.Pix[i] {
			pixel = uint8(len(colours) - 1)
		}
		frame.Pix[i] = pixel
	}
	return frame
}

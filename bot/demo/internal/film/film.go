// Package film turns screenshots into small files for the docs.
package film

import (
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"time"
)

// Frame is a screenshot, and how long an animation shows it.
type Frame struct {
	Image    image.Image
	Duration time.Duration
}

// EncodePNG writes a screenshot with at most 255 colours.
func EncodePNG(w io.Writer, screenshot image.Image) error {
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	return encoder.Encode(w, paletteFor(screenshot).paint(screenshot))
}

// EncodeGIF writes a looping animation. It needs a frame, and all frames must have the same size.
func EncodeGIF(w io.Writer, frames []Frame) error {
	var screenshots []image.Image
	for _, frame := range frames {
		screenshots = append(screenshots, frame.Image)
	}
	p := paletteFor(screenshots...)
	unchanged := uint8(len(p.colours)) //nolint:gosec // There are at most maxColours.
	p.colours = append(p.colours, color.Transparent)

	size := screenshots[0].Bounds().Size()
	animation := gif.GIF{Config: image.Config{ColorModel: p.colours, Width: size.X, Height: size.Y}}
	shown := make([]uint8, size.X*size.Y)
	for n, frame := range frames {
		// A pixel that hasn't changed is left transparent, which compresses to almost nothing.
		painted := p.paint(frame.Image)
		for i, pixel := range painted.Pix {
			if n > 0 && pixel == shown[i] {
				painted.Pix[i] = unchanged
			}
			shown[i] = pixel
		}
		animation.Image = append(animation.Image, painted)
		animation.Delay = append(animation.Delay, int(frame.Duration/(10*time.Millisecond)))
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
	}
	return gif.EncodeAll(w, &animation)
}

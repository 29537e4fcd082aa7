package paletted_test

import (
	"bytes"
	"image"
	"image/color/palette"
	"image/png"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/quarto-bot/quartobot/render/internal/paletted"
)

func TestAPNGDecodesToTheSamePicture(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// The first row is one run, so every length of a run is met.
	for width := 1; width < 600; width++ {
		want := image.NewPaletted(image.Rect(0, 0, width, 8), palette.Plan9)
		copy(want.Pix, bytes.Repeat([]byte{byte(width)}, width))
		for at := width; at < len(want.Pix); {
			difference := byte(random.IntN(2) * random.IntN(256))
			for end := min(len(want.Pix), at+1+random.IntN(1<<random.IntN(8))); at < end; at++ {
				want.Pix[at] = want.Pix[at-width] + difference
			}
		}
		if got, err := png.Decode(bytes.NewReader(paletted.PNG(want))); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%d pixels wide, the picture came back changed: %v", width, err)
		}
	}
}

package film_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/demo/internal/film"
)

var background = color.RGBA{33, 37, 40, 255}

// screen has more colours than a palette holds, in a square that starts at left.
func screen(left int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, 80, 40))
	draw.Draw(picture, picture.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	for y := range uint8(32) {
		for x := range uint8(32) {
			picture.Set(left+int(x), int(y), color.RGBA{8 * x, 8 * y, 200, 255})
		}
	}
	return picture
}

func checkAlike(t *testing.T, got, want image.Image) {
	t.Helper()
	near := func(a, b uint32) bool { return max(a, b)-min(a, b) <= 24<<8 }
	for y := range want.Bounds().Dy() {
		for x := range want.Bounds().Dx() {
			r, g, b, _ := got.At(x, y).RGBA()
			wantR, wantG, wantB, _ := want.At(x, y).RGBA()
			spoilt := want.At(x, y) == background && (r != wantR || g != wantG || b != wantB)
			if spoilt || !near(r, wantR) || !near(g, wantG) || !near(b, wantB) {
				t.Fatalf("at %d,%d: got %v, want %v", x, y, got.At(x, y), want.At(x, y))
			}
		}
	}
}

func TestAPictureKeepsItsLook(t *testing.T) {
	var file bytes.Buffer
	if err := film.EncodePNG(&file, screen(0)); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	checkAlike(t, picture, screen(0))
}

func TestAnAnimationShowsEachFrameForItsTime(t *testing.T) {
	frames := []film.Frame{{Image: screen(0), Duration: time.Second}, {Image: screen(40), Duration: 300 * time.Millisecond}, {Image: screen(0), Duration: 4 * time.Second}}
	var file bytes.Buffer
	if err := film.EncodeGIF(&file, frames); err != nil {
		t.Fatal(err)
	}
	animation, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	shown := image.NewRGBA(screen(0).Bounds())
	for i, frame := range frames {
		draw.Draw(shown, shown.Rect, animation.Image[i], image.Point{}, draw.Over)
		checkAlike(t, shown, frame.Image)
		if lasts := time.Duration(animation.Delay[i]) * 10 * time.Millisecond; lasts != frame.Duration {
			t.Errorf("frame %d lasts %v, want %v", i, lasts, frame.Duration)
		}
	}
}

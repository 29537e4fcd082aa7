package render_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"golang.org/x/image/draw"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

const opening = "................ - lines:f"

// The three parts of a board's picture.
var (
	boardArea = image.Rect(0, 0, 411, 560)
	handArea  = image.Rect(411, 0, 700, 193)
	poolArea  = image.Rect(411, 193, 700, 560)
)

func scene(tb testing.TB, position string, winning ...string) render.Scene {
	tb.Helper()
	parsed, err := engine.ParsePosition(position)
	if err != nil {
		tb.Fatal(err)
	}
	s := render.Scene{Position: parsed}
	for _, name := range winning {
		pattern, err := engine.ParsePattern(name)
		if err != nil {
			tb.Fatal(err)
		}
		s.Winning = append(s.Winning, pattern)
	}
	return s
}

// alone returns the notation for a board with a single piece.
func alone(piece engine.Piece, cell engine.Cell) string {
	return opening[:cell] + piece.String() + opening[cell+1:]
}

func holding(piece engine.Piece) string {
	return "................ " + piece.String() + " lines:f"
}

func decode(t *testing.T, file []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func greyBoard(t *testing.T, s render.Scene) *image.Gray {
	t.Helper()
	picture := decode(t, render.Board(s))
	grey := image.NewGray(picture.Bounds())
	draw.Draw(grey, grey.Rect, picture, image.Point{}, draw.Src)
	return grey
}

// changed returns the smallest box around what differs within area.
func changed(a, b *image.Gray, area image.Rectangle) image.Rectangle {
	var box image.Rectangle
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if a.GrayAt(x, y) != b.GrayAt(x, y) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// onPhone returns a part of a board's picture, as large as a phone shows it.
func onPhone(picture *image.Gray, part image.Rectangle) *image.Gray {
	const phoneWidth = 300
	small := image.NewGray(image.Rectangle{Max: part.Size().Mul(phoneWidth).Div(picture.Rect.Dx())})
	draw.BiLinear.Scale(small, small.Rect, picture, part, draw.Src, nil)
	return small
}

// contrasting counts the pixels that differ by an eighth of the grey scale.
func contrasting(a, b *image.Gray) int {
	count := 0
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) >= 32 {
			count++
		}
	}
	return count
}

func requireDistinct(t *testing.T, pieces [16]*image.Gray, pixels int) {
	t.Helper()
	for a := range pieces {
		for b := range a {
			if got := contrasting(pieces[a], pieces[b]); got < pixels {
				t.Errorf("pieces %x and %x differ clearly in %d pixels, want at least %d", a, b, got, pixels)
			}
		}
	}
}

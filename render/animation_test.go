package render_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"testing"

	"github.com/quarto-bot/quartobot/render"
)

func TestAnAnimationShowsEachSceneAndStaysUnder1MB(t *testing.T) {
	scenes := randomGame(t, rand.New(rand.NewPCG(5, 6)))
	for i := range scenes {
		scenes[i].Strip = busiestStrip
		scenes[i].Strip.Sides[i%2].Lit = false
	}
	file := render.Animation(scenes[0], scenes[1:]...)
	t.Logf("%d frames: %d bytes", len(scenes), len(file))
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || len(animation.Image) != len(scenes) || len(file) > 1_000_000 {
		t.Fatalf("%d bytes for %d scenes: %v", len(file), len(scenes), err)
	}
	shown := image.NewGray(animation.Image[0].Rect)
	for i, frame := range animation.Image {
		draw.Draw(shown, shown.Rect, frame, image.Point{}, draw.Over)
		if box := changed(shown, greyBoard(t, scenes[i]), shown.Rect); !box.Empty() {
			t.Errorf("frame %d is wrong at %v", i, box)
		}
	}
}

package render_test

import (
	"image"
	"image/draw"
	"testing"

	"github.com/quarto-bot/quartobot/render"
)

func TestEachLeadAndTheCurrentMoveShowInGreyscaleOnAPhone(t *testing.T) {
	chart := func(lead render.Lead, current int) *image.Gray {
		leads := make([]render.Lead, 32)
		leads[9] = lead
		picture := decode(t, render.Charted(scene(t, opening), leads, current))
		grey := image.NewGray(picture.Bounds())
		draw.Draw(grey, grey.Rect, picture, image.Point{}, draw.Src)
		return onPhone(grey, grey.Rect)
	}
	charts := []*image.Gray{chart(render.Unknown, 0), chart(render.Level, 0), chart(render.Above, 0), chart(render.Below, 0), chart(render.Below, 9)}
	for a := range charts {
		for b := range a {
			if got := contrasting(charts[a], charts[b]); got < 30 {
				t.Errorf("charts %d and %d differ clearly in %d pixels, want at least 30", a, b, got)
			}
		}
	}
}

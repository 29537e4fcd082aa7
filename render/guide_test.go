package render_test

import (
	"testing"

	"github.com/quarto-bot/quartobot/render"
)

func TestGuideIsALandscapePictureThatTheCallerOwns(t *testing.T) {
	clear(render.Guide())
	if size := decode(t, render.Guide()).Bounds().Size(); size.X < 550 || size.Y >= size.X {
		t.Errorf("the guide measures %v", size)
	}
}

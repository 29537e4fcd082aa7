package render_test

import (
	"image"
	"image/color"
	"testing"

	"golang.org/x/image/draw"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

func TestEmojisFitDiscordAndAreNotCropped(t *testing.T) {
	t.Run("classic", func(t *testing.T) { emojisFit(t, render.Emoji) })
	t.Run("high contrast", func(t *testing.T) { emojisFit(t, render.HighContrastEmoji) })
}

func emojisFit(t *testing.T, emojiOf func(engine.Piece) []byte) {
	for piece := range engine.Piece(16) {
		file := emojiOf(piece)
		if len(file) > 256<<10 {
			t.Errorf("%v takes %d bytes", piece, len(file))
		}
		emoji := decode(t, file)
		if emoji.Bounds() != image.Rect(0, 0, 128, 128) {
			t.Fatalf("%v measures %v", piece, emoji.Bounds())
		}
		for i := range 128 {
			for _, edge := range []image.Point{{i, 0}, {i, 127}, {0, i}, {127, i}} {
				if _, _, _, alpha := emoji.At(edge.X, edge.Y).RGBA(); alpha != 0 {
					t.Fatalf("%v is not transparent at %v", piece, edge)
				}
			}
		}
	}
}

func TestEmojisReadInGreyscaleOnButtons(t *testing.T) {
	t.Run("classic", func(t *testing.T) { emojisRead(t, render.Emoji) })
	t.Run("high contrast", func(t *testing.T) { emojisRead(t, render.HighContrastEmoji) })
}

func emojisRead(t *testing.T, emojiOf func(engine.Piece) []byte) {
	for name, ground := range map[string]color.RGBA{
		"grey":       {0x4e, 0x50, 0x58, 0xff},
		"near black": {0x28, 0x28, 0x2d, 0xff},
		"near white": {0xeb, 0xeb, 0xed, 0xff},
		"blurple":    {0x58, 0x65, 0xf2, 0xff},
	} {
		t.Run(name, func(t *testing.T) {
			blank := func() *image.Gray {
				button := image.NewGray(image.Rect(0, 0, 22, 22))
				draw.Draw(button, button.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
				return button
			}
			var buttons [16]*image.Gray
			for piece := range engine.Piece(16) {
				button, emoji := blank(), decode(t, emojiOf(piece))
				draw.BiLinear.Scale(button, button.Rect, emoji, emoji.Bounds(), draw.Over, nil)
				if got := contrasting(button, blank()); got < 40 {
					t.Errorf("%v stands out in %d pixels, want at least 40", piece, got)
				}
				buttons[piece] = button
			}
			requireDistinct(t, buttons, 25)
		})
	}
}

package render

import "github.com/quarto-bot/quartobot/engine"

// emojiRim is the width of the stroke that lifts a dark piece off a dark button.
const emojiRim = 11

// Emoji returns a 128×128 PNG of a piece on a transparent ground.
func Emoji(piece engine.Piece) []byte {
	return encodeSmall(classic.draw(emojiBounds.Sub(emojiSpot), func(c canvas) {
		if piece.Is(engine.Dark) {
			c.polygon(solidOf(piece, emojiSize).silhouette())
			c.stroke(c.theme.ivory, emojiRim)
		}
		c.piece(piece, emojiSize)
	}))
}

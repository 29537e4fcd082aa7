package render

import (
	"slices"
	"sync"

	"github.com/quarto-bot/quartobot/engine"
)

// emojiRim is the width of the stroke that lifts a dark piece off a dark button.
const emojiRim = 11

var (
	classicEmojis      = sync.OnceValue(classic.emojis)
	highContrastEmojis = sync.OnceValue(highContrast.emojis)
)

// Emoji returns a 128×128 PNG of a piece on a transparent ground.
func Emoji(piece engine.Piece) []byte { return slices.Clone(classicEmojis()[piece%pieceCount]) }

// HighContrastEmoji is [Emoji] in plain black and white.
func HighContrastEmoji(piece engine.Piece) []byte {
	return slices.Clone(highContrastEmojis()[piece%pieceCount])
}

func (t theme) emojis() (files [pieceCount][]byte) {
	for piece := range engine.Piece(pieceCount) {
		files[piece] = encodeFullColour(t.draw(emojiBounds.Sub(emojiSpot), func(c canvas) { c.emoji(piece) }))
	}
	return files
}

func (c canvas) emoji(piece engine.Piece) {
	if piece.Is(engine.Dark) {
		c.polygon(solidOf(piece, emojiSize).silhouette())
		c.stroke(c.theme.ivory, emojiRim)
	}
	if c.theme.flat {
		c.flatPiece(piece, emojiSize)
	} else {
		c.piece(piece, emojiSize)
	}
}

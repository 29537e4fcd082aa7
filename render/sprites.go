package render

import (
	"image"
	"image/color"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render/internal/paletted"
)

// sprites is every part of a board's picture, drawn in one theme.
type sprites struct {
	theme                    theme
	palette                  *paletted.Palette
	table                    *image.Paletted
	onBoard, inHand, inPool  [pieceCount]paletted.Sprite
	last, winner, spotlight  paletted.Sprite
	ribbons                  map[engine.Pattern]paletted.Sprite
	good, bad                markSprites
	win, draw, loss, unknown markSprites
	stripFrame               *image.Paletted
	// stripPalettes is indexed by tint.
	stripPalettes []color.Palette
}

func drawSprites(t theme) *sprites {
	palette := paletted.New(t.palette())
	s := &sprites{
		theme:     t,
		palette:   palette,
		table:     palette.Convert(t.draw(pictureBounds, canvas.table)),
		last:      palette.Sprite(t.draw(boardSize.bounds(), canvas.lastMark)),
		winner:    palette.Sprite(t.draw(boardSize.bounds(), canvas.winnerMark)),
		spotlight: palette.Sprite(t.draw(handWell.Sub(handSpot), canvas.spotlight)),
		ribbons:   map[engine.Pattern]paletted.Sprite{},
		good:      t.drawMarks(palette, t.good, cellMark),
		bad:       t.drawMarks(palette, t.bad, cellMark),
		win:       t.drawMarks(palette, t.good, freeCellMark),
		loss:      t.drawMarks(palette, t.bad, freeCellMark),
		draw:      t.drawMarks(palette, markStyle{paint: t.ivory, ink: t.good.ink, sign: equals, rimless: true}, freeCellMark),
		unknown:   t.drawMarks(palette, markStyle{paint: t.good.ink, ink: t.ivory, sign: question, rimless: true}, freeCellMark),
	}
	s.stripFrame = palette.Convert(t.draw(stripBounds, func(c canvas) { c.frame(stripBounds) }))
	s.stripPalettes = t.stripPalettes(s.table.Palette)
	standing := func(piece engine.Piece, size pieceSize) paletted.Sprite {
		return palette.Sprite(t.draw(size.bounds(), func(c canvas) { c.standingPiece(piece, size) }))
	}
	for piece := range engine.Piece(pieceCount) {
		s.onBoard[piece] = standing(piece, boardSize)
		s.inHand[piece] = standing(piece, handSize)
		s.inPool[piece] = standing(piece, poolSize)
	}
	for pattern := range (engine.Rules{Squares: true, Traits: engine.AllTraits}).Patterns() {
		s.ribbons[pattern] = palette.Sprite(t.draw(boardWell, func(c canvas) { c.ribbon(ribbonPath(pattern)) }))
	}
	return s
}

package render

import (
	"image"
	"slices"
	"strconv"
	"sync"

	"github.com/quarto-bot/quartobot/engine"
)

// traitPairs differ in one trait each: colour, shape, height, fill.
var traitPairs = [][2]engine.Piece{
	{0, engine.Dark},
	{0, engine.Square},
	{0, engine.Tall},
	{0, engine.Hollow},
}

// exampleQuarto shares its colour and nothing else.
var exampleQuarto = []engine.Piece{
	engine.Dark | engine.Square | engine.Tall,
	engine.Dark,
	engine.Dark | engine.Tall | engine.Hollow,
	engine.Dark | engine.Square | engine.Hollow,
}

var guide = sync.OnceValue(func() []byte {
	return encodeSmall(classic.draw(guideBounds, func(c canvas) {
		c.frame(guideBounds)
		c.traitPairs()
		c.exampleQuarto()
	}))
})

// Guide returns a PNG that teaches the pieces. On top are four pairs, numbered
// 1 to 4: light and dark, round and square, short and tall, solid and hollow.
// Below is a Quarto of four dark pieces.
func Guide() []byte {
	return slices.Clone(guide())
}

func (c canvas) traitPairs() {
	for i, pair := range traitPairs {
		c.at(pairPitch.Mul(i), func() {
			c.well(firstPairWell)
			c.label(strconv.Itoa(i+1), image.Pt(firstPairWell.Min.X+firstPairWell.Dx()/2, letterY))
			for j, piece := range pair {
				c.at(firstPair[j], func() { c.standingPiece(piece, boardSize) })
			}
		})
	}
}

func (c canvas) exampleQuarto() {
	spot := func(i int) image.Point { return firstExample.Add(examplePitch.Mul(i)) }
	c.well(exampleWell)
	for i := range exampleQuarto {
		c.at(spot(i), c.winnerMark)
	}
	c.ribbon([]image.Point{spot(0), spot(len(exampleQuarto) - 1)})
	for i, piece := range exampleQuarto {
		c.at(spot(i), func() { c.standingPiece(piece, boardSize) })
	}
}

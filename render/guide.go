package render

import (
	"image"
	"slices"
	"sync"

	"github.com/quarto-bot/quartobot/engine"
)

// traitPairs differ in one trait each: colour, shape, height, fill.
var traitPairs = [4][2]engine.Piece{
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

// Legend is the words of a guide, of about eight letters each, and its look.
type Legend struct {
	// Traits names light and dark, round and square, short and tall, solid and hollow.
	Traits [4][2]string
	// Quarto is two lines beside the four dark pieces.
	Quarto       [2]string
	HighContrast bool
}

var numberedGuide = sync.OnceValue(func() []byte {
	return GuideWith(Legend{Traits: [4][2]string{{"1", "1"}, {"2", "2"}, {"3", "3"}, {"4", "4"}}})
})

// Guide returns [GuideWith]'s picture with no word: its pairs are numbered 1 to 4.
func Guide() []byte {
	return slices.Clone(numberedGuide())
}

// GuideWith returns a PNG that teaches the pieces: a pair for each trait, above a
// Quarto of four dark pieces. It is slow, so keep what it returns.
func GuideWith(legend Legend) []byte {
	look := classic
	if legend.HighContrast {
		look = highContrast
	}
	return encodeFullColour(look.draw(guideBounds, func(c canvas) {
		c.frame(guideBounds)
		c.traitPairs(legend.Traits)
		c.exampleQuarto(legend.Quarto)
	}))
}

func (c canvas) traitPairs(names [4][2]string) {
	for i, pair := range traitPairs {
		c.at(pairPitch.Mul(i), func() {
			for j, piece := range pair {
				c.well(firstPairWells[j])
				c.at(firstPair[j], func() { c.standingPiece(piece, boardSize) })
				c.label(names[i][j], firstPairLabels[j])
			}
		})
	}
}

func (c canvas) exampleQuarto(caption [2]string) {
	spot := func(i int) image.Point { return firstExample.Add(examplePitch.Mul(i)) }
	c.well(exampleWell)
	for i := range exampleQuarto {
		c.at(spot(i), c.winnerMark)
	}
	c.ribbon([]image.Point{spot(0), spot(len(exampleQuarto) - 1)})
	for i, piece := range exampleQuarto {
		c.at(spot(i), func() { c.standingPiece(piece, boardSize) })
	}
	for i, line := range caption {
		c.label(line, exampleLabels[i])
	}
}

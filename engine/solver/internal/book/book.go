// Package book holds what is proven about the opening.
//
// It has the exact score of every position with up to [Depth] pieces down, a move
// that reaches it, and some bounds one piece deeper. It leaves out the positions
// that are won at once. The command in the folder build writes it.
package book

import (
	"compress/gzip"
	"embed"
	"fmt"
	"math/bits"
	"sync"

	"github.com/quarto-bot/quartobot/engine"
)

// Depth is the number of pieces down up to which the book is complete.
const Depth = 3

//go:embed data
var data embed.FS

// Kinds returns the eight rule sets to which all others are symmetric.
func Kinds() (kinds []engine.Rules) {
	for traits := engine.Colour; traits <= engine.AllTraits; traits = traits<<1 | 1 {
		kinds = append(kinds, engine.Rules{Traits: traits}, engine.Rules{Squares: true, Traits: traits})
	}
	return kinds
}

// FileName names the file of one of the [Kinds].
func FileName(kind engine.Rules) string {
	patterns := "lines"
	if kind.Squares {
		patterns = "squares"
	}
	return fmt.Sprintf("%s-%d.txt.gz", patterns, bits.OnesCount8(uint8(kind.Traits)))
}

// volumes reads each kind's file when it is first needed.
var volumes = func() map[engine.Rules]func() Facts {
	volumes := map[engine.Rules]func() Facts{}
	for _, kind := range Kinds() {
		volumes[kind] = sync.OnceValue(func() Facts {
			facts, err := load(kind)
			if err != nil {
				panic(fmt.Sprintf("the embedded book of %v is damaged: %v", kind, err))
			}
			return facts
		})
	}
	return volumes
}()

func load(kind engine.Rules) (Facts, error) {
	file, err := data.Open("data/" + FileName(kind))
	if err != nil {
		return nil, err
	}
	text, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	return Read(text)
}

// Lookup returns what the book knows of position's score.
func Lookup(position engine.Position) Bounds {
	if 16-position.Free().Len() > Depth+1 {
		return Unknown
	}
	class := position.Canonical()
	return volumes[class.Rules()]().Of(class)
}

// Best returns a best move and its score, if the book has both. Without a piece
// in hand, the cell means nothing.
func Best(position engine.Position) (cell engine.Cell, piece engine.Piece, score int, ok bool) {
	bounds := Lookup(position)
	if !bounds.Exact() {
		return 0, 0, 0, false
	}
	if _, holding := position.Hand(); holding {
		for cell := range position.Free().All() {
			placed, _ := position.Place(cell)
			if piece, ok := giftScoring(placed, bounds.Low); ok {
				return cell, piece, int(bounds.Low), true
			}
		}
		return 0, 0, 0, false
	}
	piece, ok = giftScoring(position, bounds.Low)
	return 0, piece, int(bounds.Low), ok
}

func giftScoring(position engine.Position, score int8) (engine.Piece, bool) {
	if Lookup(position).Low < score {
		return 0, false
	}
	for piece := range position.Pool().All() {
		if given, _ := position.Give(piece); Lookup(given).Opposite().Low >= score {
			return piece, true
		}
	}
	return 0, false
}

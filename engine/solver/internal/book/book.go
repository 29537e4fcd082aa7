// Package book holds the exact score of every position with up to [Depth] pieces down.
//
// As in the solver, a draw scores 0, a win the cells that were free before the winning
// placement, and a loss the opposite. The command in the folder build writes the book.
package book

import (
	"embed"
	"fmt"
	"math/bits"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/quarto-bot/quartobot/engine"
)

// Depth is the number of pieces down up to which the book is complete.
const Depth = 4

// A file lists the symmetry classes of one kind of rules that are neither drawn nor won
// at once, as sorted records: a key, and the score in one byte.
//
//go:embed data
var data embed.FS

const (
	keySize    = 5
	recordSize = keySize + 1
)

// keyOf writes the free cells, then a one and four bits for each piece in play.
func keyOf(class engine.Position) string {
	pieces := 1
	for cell := range (^class.Free()).All() {
		piece, _ := class.At(cell)
		pieces = pieces<<4 | int(piece)
	}
	if hand, holding := class.Hand(); holding {
		pieces = pieces<<4 | int(hand)
	}
	return string([]byte{byte(class.Free() >> 8), byte(class.Free()), byte(pieces >> 16), byte(pieces >> 8), byte(pieces)})
}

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
	return fmt.Sprintf("%s-%d.bin", patterns, bits.OnesCount8(uint8(kind.Traits)))
}

// Encode returns the file of one kind, from the scores of all its canonical positions.
func Encode(scores map[engine.Position]int) []byte {
	var records []string
	for class, score := range scores {
		if score != 0 && !WinsAtOnce(class) {
			records = append(records, keyOf(class)+string([]byte{byte(score)}))
		}
	}
	slices.Sort(records)
	return []byte(strings.Join(records, ""))
}

// volumes reads each kind's file when it is first needed.
var volumes = func() map[engine.Rules]func() []byte {
	volumes := map[engine.Rules]func() []byte{}
	for _, kind := range Kinds() {
		volumes[kind] = sync.OnceValue(func() []byte {
			records, err := data.ReadFile("data/" + FileName(kind))
			if err != nil {
				panic(fmt.Sprintf("the book of %v is not embedded: %v", kind, err))
			}
			return records
		})
	}
	return volumes
}()

// WinsAtOnce reports whether there is a piece in hand that makes a Quarto somewhere.
func WinsAtOnce(position engine.Position) bool {
	hand, holding := position.Hand()
	return holding && position.WinningCells(hand) != 0
}

// Score returns the mover's score, if the book goes that deep.
func Score(position engine.Position) (score int, known bool) {
	if free := position.Free().Len(); free < 16-Depth {
		return 0, false
	} else if WinsAtOnce(position) {
		return free, true
	}
	class := position.Canonical()
	key, records := keyOf(class), volumes[class.Rules()]()
	index, found := sort.Find(len(records)/recordSize, func(index int) int {
		return strings.Compare(key, string(records[index*recordSize:][:keySize]))
	})
	if !found {
		return 0, true
	}
	return int(int8(records[index*recordSize+keySize])), true
}

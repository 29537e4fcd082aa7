// Package puzzle holds positions with a forced win, plays them out, and keeps
// each person's rating and streak. It knows no Discord.
package puzzle

import (
	_ "embed" // For the collection.
	"fmt"
	"strings"
	"sync"

	"github.com/quarto-bot/quartobot/engine"
)

// MaxTurns is the length of the longest puzzles.
const MaxTurns = 4

//go:embed puzzles.txt
var collection string

// Puzzle is a position whose mover holds a piece, and can force a win.
type Puzzle struct {
	// Number counts from 1, in the order of the collection. People's records hold it.
	Number   int
	Position engine.Position
	// Turns is how many of the mover's turns the win takes against the best defence.
	Turns int
	// Rating is an estimate, on the scale of people's puzzle ratings.
	Rating int
}

// String returns the puzzle's line in the collection: "BOARD HAND RULES TURNS RATING".
func (p Puzzle) String() string { return fmt.Sprint(p.Position, " ", p.Turns, " ", p.Rating) }

func parse(line string) (p Puzzle, err error) {
	var board, hand, rules string
	if _, err := fmt.Sscan(line, &board, &hand, &rules, &p.Turns, &p.Rating); err != nil {
		return Puzzle{}, err
	}
	p.Position, err = engine.ParsePosition(board + " " + hand + " " + rules)
	return p, err
}

// All lists the collection, which must not be changed.
var All = sync.OnceValue(func() []Puzzle {
	var puzzles []Puzzle
	for line := range strings.Lines(collection) {
		puzzle, err := parse(line)
		if err != nil {
			panic(err) // The file is embedded, so any test finds this.
		}
		puzzle.Number = len(puzzles) + 1
		puzzles = append(puzzles, puzzle)
	}
	return puzzles
})

func numbered(number int) (Puzzle, bool) {
	if number < 1 || number > len(All()) {
		return Puzzle{}, false
	}
	return All()[number-1], true
}

package book

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/quarto-bot/quartobot/engine"
)

// Bounds enclose the mover's score. As in the solver, a draw scores 0, a win the
// cells that were free before the winning placement, and a loss the opposite.
type Bounds struct{ Low, High int8 }

// Unknown encloses every score.
var Unknown = Bounds{-16, 16}

// Exact reports whether the score is known.
func (b Bounds) Exact() bool { return b.Low == b.High }

// Opposite returns the bounds as the other player sees them.
func (b Bounds) Opposite() Bounds { return Bounds{-b.High, -b.Low} }

// Facts are proven bounds, by canonical position.
type Facts map[engine.Position]Bounds

// Of returns what is known of a canonical position.
func (f Facts) Of(class engine.Position) Bounds {
	if bounds, known := f[class]; known {
		return bounds
	}
	return Unknown
}

// Add narrows what is known of a canonical position.
func (f Facts) Add(class engine.Position, bounds Bounds) {
	known := f.Of(class)
	f[class] = Bounds{max(known.Low, bounds.Low), min(known.High, bounds.High)}
}

// Line writes a fact as "BOARD HAND RULES,LOW,HIGH".
func Line(position engine.Position, bounds Bounds) string {
	return fmt.Sprintf("%v,%d,%d\n", position, bounds.Low, bounds.High)
}

// Read reads what [Line] wrote.
func Read(text io.Reader) (Facts, error) {
	facts, lines := Facts{}, bufio.NewScanner(text)
	for number := 1; lines.Scan(); number++ {
		notation, scores, _ := strings.Cut(lines.Text(), ",")
		lowText, highText, _ := strings.Cut(scores, ",")
		position, err := engine.ParsePosition(notation)
		low, lowErr := strconv.ParseInt(lowText, 10, 8)
		high, highErr := strconv.ParseInt(highText, 10, 8)
		if err != nil || lowErr != nil || highErr != nil {
			return nil, fmt.Errorf("line %d is not BOARD HAND RULES,LOW,HIGH", number)
		}
		facts.Add(position.Canonical(), Bounds{int8(low), int8(high)})
	}
	return facts, lines.Err()
}

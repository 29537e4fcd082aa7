package words

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/quarto-bot/quartobot/engine"
)

// Why a cell or a pattern can't be read.
var (
	ErrNoRow       = errors.New("the row is missing")
	ErrNoColumn    = errors.New("the column is missing")
	ErrNotACell    = errors.New("not a cell")
	ErrNotAPattern = errors.New("not a pattern")
)

// coordinates are the columns and the rows in a text, each in the order typed.
type coordinates struct {
	columns, rows []int
	diagonal      bool
}

func readCoordinates(text string) (found coordinates, ok bool) {
	previous := unknown
	typed := split(text)
	for index, w := range typed {
		letter, digit := -1, -1
		// Japanese puts the word for a column after its number.
		columnFollows := index+1 < len(typed) && typed[index+1].role == columnName && isUnspaced(typed[index+1].typed)
		// The French "à" of "a1 à d4" must not be read as column a.
		if len(w.folded) == 1 && !strings.EqualFold(norm.NFC.String(w.typed), "à") {
			letter, digit = strings.Index("abcd", w.folded), strings.Index("1234", w.folded)
		}
		switch {
		case letter >= 0:
			found.columns = append(found.columns, letter)
		case digit >= 0 && (previous == columnName || columnFollows):
			found.columns = append(found.columns, digit)
		case digit >= 0:
			found.rows = append(found.rows, digit)
		case w.role == unknown:
			return coordinates{}, false
		case w.role == diagonalName:
			found.diagonal = true
		}
		previous = w.role
		if isUnspaced(w.typed) {
			previous = unknown
		}
	}
	return found, true
}

func (c coordinates) cell(index int) engine.Cell {
	return engine.Cell(c.rows[index]*4 + c.columns[index])
}

// Cell reads a cell such as "a1", "1A" or "row 1, column a".
func Cell(text string) (engine.Cell, error) {
	found, _ := readCoordinates(text)
	switch [2]int{len(found.columns), len(found.rows)} {
	case [2]int{1, 1}:
		return found.cell(0), nil
	case [2]int{1, 0}:
		return 0, ErrNoRow
	case [2]int{0, 1}:
		return 0, ErrNoColumn
	default:
		return 0, ErrNotACell
	}
}

// Pattern reads a pattern: its two ends, its four cells, "row 1", "column a" or
// "diagonal a1".
func Pattern(text string) (engine.Pattern, error) {
	found, ok := readCoordinates(text)
	var cells []engine.Cell
	switch columns, rows := len(found.columns), len(found.rows); {
	case !ok:
	case columns == 1 && rows == 0:
		cells = []engine.Cell{engine.Cell(found.columns[0]), engine.Cell(found.columns[0] + 12)}
	case columns == 0 && rows == 1:
		cells = []engine.Cell{engine.Cell(found.rows[0] * 4), engine.Cell(found.rows[0]*4 + 3)}
	case columns == 1 && rows == 1 && found.diagonal:
		cells = []engine.Cell{found.cell(0), 15 - found.cell(0)}
	case columns == rows && (rows == 2 || rows == 4):
		for index := range rows {
			cells = append(cells, found.cell(index))
		}
	}
	if len(cells) == 0 {
		return 0, ErrNotAPattern
	}
	pattern, err := engine.ParsePattern(slices.Min(cells).String() + "-" + slices.Max(cells).String())
	strays := func(cell engine.Cell) bool { return !pattern.Has(cell) }
	if err != nil || slices.ContainsFunc(cells, strays) || found.diagonal && pattern.IsSquare() {
		return 0, ErrNotAPattern
	}
	return pattern, nil
}

package engine

import (
	"fmt"
	"strings"
)

// Pattern is four cells that can hold a Quarto: a row, a column, a diagonal or
// a 2×2 square. Get one from [Rules.Patterns] or [ParsePattern].
type Pattern uint8

const lineCount = 10

var patternCells = [...][4]Cell{
	{0, 1, 2, 3}, {4, 5, 6, 7}, {8, 9, 10, 11}, {12, 13, 14, 15},
	{0, 4, 8, 12}, {1, 5, 9, 13}, {2, 6, 10, 14}, {3, 7, 11, 15},
	{0, 5, 10, 15}, {12, 9, 6, 3},

	{0, 1, 4, 5}, {1, 2, 5, 6}, {2, 3, 6, 7},
	{4, 5, 8, 9}, {5, 6, 9, 10}, {6, 7, 10, 11},
	{8, 9, 12, 13}, {9, 10, 13, 14}, {10, 11, 14, 15},
}

// ParsePattern reads two opposite ends in either order, such as "a1-d4". A
// square is named by either of its diagonals.
func ParsePattern(text string) (Pattern, error) {
	first, second, _ := strings.Cut(text, "-")
	from, fromErr := ParseCell(first)
	to, toErr := ParseCell(second)
	if fromErr == nil && toErr == nil {
		ends := SetOf(from, to)
		for index, cells := range patternCells {
			pattern := Pattern(index)
			if ends == SetOf(cells[0], cells[3]) || pattern.IsSquare() && ends == SetOf(cells[1], cells[2]) {
				return pattern, nil
			}
		}
	}
	return 0, fmt.Errorf("%q is not a pattern: write two opposite ends, such as a1-d1", text)
}

// Cells returns the four cells. The first and the last are opposite ends.
func (p Pattern) Cells() [4]Cell { return patternCells[p] }

// Has reports whether the pattern runs through cell.
func (p Pattern) Has(cell Cell) bool { return p.cellSet().Has(cell) }

// IsSquare tells a 2×2 square from a line.
func (p Pattern) IsSquare() bool { return p >= lineCount }

// String names the pattern by its ends, such as "a1-d4".
func (p Pattern) String() string {
	return patternCells[p][0].String() + "-" + patternCells[p][3].String()
}

func (p Pattern) cellSet() Set[Cell] { return SetOf(patternCells[p][:]...) }

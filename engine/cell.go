package engine

import (
	"fmt"
	"strings"
)

// Cell is one of the 16 places on the board, row by row: a1 is 0, d1 is 3 and
// d4 is 15.
type Cell uint8

// ParseCell reads a name such as "b3", in either case.
func ParseCell(text string) (Cell, error) {
	name := strings.ToLower(text)
	if len(name) != 2 || name[0] < 'a' || name[0] > 'd' || name[1] < '1' || name[1] > '4' {
		return 0, fmt.Errorf("%q is not a cell: write a1 to d4", text)
	}
	return Cell((name[1]-'1')*4 + name[0] - 'a'), nil
}

// Column counts from 0, at the left.
func (c Cell) Column() int { return int(c % 4) }

// Row counts from 0, at the top.
func (c Cell) Row() int { return int(c / 4) }

// String returns the cell's name, such as "b3".
func (c Cell) String() string { return string([]byte{'a' + byte(c%4), '1' + byte(c/4)}) }

package bot_test

import (
	"strings"

	"github.com/quarto-bot/quartobot/engine"
)

// Moves are written as a piece's hex digit and the cell where it goes.
const (
	// threeInARow leaves d1 free. Piece 3 makes a Quarto there, and piece c doesn't.
	threeInARow = "0a1 1b1 2c1"
	// crossroads leaves d1 free, where piece 3 fills a row that is a Quarto and
	// a column that isn't.
	crossroads = threeInARow + " cd2 5d3 ad4"
)

// table is two people at a game. Their names follow the turn.
type table struct {
	*club
	// mover is the one that the board waits for.
	mover, waiter person
}

// newTable starts a game with the given options of /quarto start.
func (c *club) newTable(options string) *table {
	c.Helper()
	return c.seat(c.person("first"), c.person("second"), options)
}

func (c *club) seat(challenger, opponent person, options string) *table {
	c.Helper()
	challenge := challenger.types("/quarto start opponent:" + opponent.String() + " " + options).public()
	opponent.tapsOn(challenge, challenge.Rows[0][0].CustomID).public()
	t := &table{c, challenger, opponent}
	if !challenger.toMove() {
		t.swap()
	}
	return t
}

func (t *table) swap() { t.mover, t.waiter = t.waiter, t.mover }

// give hands a piece over, which makes the receiver the mover.
func (t *table) give(digit string) message {
	t.Helper()
	board := t.mover.gives(digit).public()
	t.swap()
	return board
}

// play taps out moves such as "0a1 1b1". The last placer is left to move.
func (t *table) play(moves string) (board message) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		t.give(move[:1])
		board = t.mover.taps(move[1:]).public()
	}
	return board
}

// filling returns the moves that fill a board, given row by row, from a1 to d4.
func filling(rows string) string {
	var moves []string
	for index, digit := range strings.ReplaceAll(rows, " ", "") {
		moves = append(moves, string(digit)+engine.Cell(index).String())
	}
	return strings.Join(moves, " ")
}

// drawnBoard holds no Quarto, with or without squares.
var drawnBoard = filling("8bc4 973e 50fd a261")

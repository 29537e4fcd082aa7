package bottest

import (
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine"
)

// Moves are written as a piece's hex digit and the cell where it goes.
const (
	// Opening has both players move, after which resigning loses.
	Opening = "0a1"
	// ThreeInARow leaves d1 free. Piece 3 makes a Quarto there, and piece c doesn't.
	ThreeInARow = "0a1 1b1 2c1"
	// Crossroads leaves d1 free, where piece 3 fills a row that is a Quarto and
	// a column that isn't.
	Crossroads = ThreeInARow + " cd2 5d3 ad4"
)

// Table is two people at a game. Mover and Waiter change places at each gift.
type Table struct {
	*Club
	// Mover is the one that the board waits for.
	Mover, Waiter Person
}

// NewTable starts a game with the given options of /quarto start.
func (c *Club) NewTable(options string) *Table {
	c.Helper()
	return c.Seat(c.Person("first"), c.Person("second"), options)
}

// Seat has one person challenge another, who accepts.
func (c *Club) Seat(challenger, opponent Person, options string) *Table {
	c.Helper()
	challenge := challenger.Types("/quarto start opponent:" + opponent.String() + " " + options).Public()
	opponent.TapsOn(challenge, challenge.Rows[0][0].CustomID).Public()
	return c.TableOf(challenger, opponent)
}

// TableOf returns the table of two people whose game has started.
func (c *Club) TableOf(one, other Person) *Table {
	c.Helper()
	t := &Table{c, one, other}
	if !one.ToMove() {
		t.Swap()
	}
	return t
}

// Swap makes the waiter the mover.
func (t *Table) Swap() { t.Mover, t.Waiter = t.Waiter, t.Mover }

// Give hands a piece over, which makes the receiver the mover.
func (t *Table) Give(digit string) Message {
	t.Helper()
	board := t.Mover.Gives(digit).Public()
	t.Swap()
	return board
}

// Play taps out moves such as "0a1 1b1". The last placer is left to move.
func (t *Table) Play(moves string) (board Message) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		t.Give(move[:1])
		board = t.Mover.Taps(move[1:]).Public()
	}
	return board
}

// Filling returns the moves that fill a board, given row by row, from a1 to d4.
func Filling(rows string) string {
	var moves []string
	for index, digit := range strings.ReplaceAll(rows, " ", "") {
		moves = append(moves, string(digit)+engine.Cell(index).String())
	}
	return strings.Join(moves, " ")
}

// DrawnBoard holds no Quarto, with or without squares.
var DrawnBoard = Filling("8bc4 973e 50fd a261")

// NextOfDrawnBoard returns the button that goes on with [DrawnBoard] after so many
// taps, and who taps it: 0 is the player who started.
func (m Message) NextOfDrawnBoard(taps int) (player int, button string) {
	player, move := (taps+1)/2%2, strings.Fields(DrawnBoard)[taps/2]
	if taps%2 == 0 {
		return player, m.Spot(strings.IndexByte("0123456789abcdef", move[0]))
	}
	return player, move[1:]
}

// Beats wins a game against the loser, and returns its result.
func (p Person) Beats(loser Person) Message {
	p.Helper()
	p.Seat(p, loser, "").Play(Opening)
	return loser.Types("/quarto resign").WonBy(p)
}

// TableIn starts a game between two new people in the channel.
func (c *Club) TableIn(channel discordsim.Channel) *Table {
	c.Helper()
	return c.Seat(c.Person("first").In(channel), c.Person("second").In(channel), "")
}

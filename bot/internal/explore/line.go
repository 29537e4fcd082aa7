// Package explore is the analysis board: it reads pasted positions, values their moves
// in the computer's spare time, and says who may ask. It knows no Discord, and stores nothing.
package explore

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/review"
)

// Line is a position and the moves made from it, which are all legal. It is the whole
// state of a board, and is short enough to live in each of its buttons. The zero Line is
// the empty board under the classic rules.
type Line struct {
	start engine.Position
	// moves has a hex digit for each gift's piece and each placement's cell.
	moves string
}

// From returns the line that starts at a position.
func From(start engine.Position) Line { return Line{start: start} }

// LineOf returns a game's line, up to and including its move at index.
func LineOf(game review.Review, index int) Line {
	line := From(game.Moves[0].From)
	for _, move := range game.Moves[:index+1] {
		switch piece, given := move.To.Hand(); {
		case move.To == move.From:
		case given:
			line.moves += digit(int(piece))
		default:
			line.moves += digit(int(move.Last))
		}
	}
	return line
}

func digit(spot int) string { return strconv.FormatInt(int64(spot), 16) }

func spotOf(digit byte) int { return strings.IndexByte("0123456789abcdef", digit) }

// step places on the cell numbered spot, or gives the piece of that number.
func step(position engine.Position, spot int) (engine.Position, error) {
	if spot < 0 || spot > 15 {
		return position, engine.ErrCellTaken
	}
	if _, placing := position.Hand(); placing {
		return position.Place(engine.Cell(spot))
	}
	return position.Give(engine.Piece(spot))
}

func (l Line) first() engine.Position { return cmp.Or(l.start, engine.Start(engine.Classic())) }

// Position is where the line leads.
func (l Line) Position() engine.Position {
	position := l.first()
	for _, move := range []byte(l.moves) {
		position, _ = step(position, spotOf(move))
	}
	return position
}

// Play adds a move: a cell's number while a piece is in hand, and otherwise a piece's.
// It fails with one of engine's errors.
func (l Line) Play(spot int) (Line, error) {
	if _, err := step(l.Position(), spot); err != nil {
		return l, err
	}
	l.moves += digit(spot)
	return l, nil
}

// Back takes the latest move back, or returns false at the start.
func (l Line) Back() (Line, bool) {
	if l.moves == "" {
		return l, false
	}
	l.moves = l.moves[:len(l.moves)-1]
	return l, true
}

// Last holds the cell of the line's latest placement, if it has one.
func (l Line) Last() engine.Set[engine.Cell] {
	if _, given := l.Position().Hand(); given {
		l, _ = l.Back()
	}
	before, _ := l.Back()
	return before.Position().Free() &^ l.Position().Free()
}

// Quartos lists those that the latest placement made. Unless a piece was given since,
// they have ended the game.
func (l Line) Quartos() []engine.Pattern {
	for cell := range l.Last().All() {
		return l.Position().QuartosThrough(cell)
	}
	return nil
}

// Over reports whether the line ends on a Quarto or a full board.
func (l Line) Over() bool {
	position := l.Position()
	_, given := position.Hand()
	return position.Free() == 0 || !given && len(l.Quartos()) > 0
}

// Under returns the same moves under other rules.
func (l Line) Under(rules engine.Rules) Line {
	l.start = layoutOf(l.first()).position(rules)
	return l
}

// A code is the start's notation and the moves, with no sign that a button's id uses.
var (
	toCode   = strings.NewReplacer(".", "_", " lines:", "l", " squares:", "s", " ", "")
	fromCode = strings.NewReplacer("_", ".", "l", " lines:", "s", " squares:")
)

// Code writes the line in at most 51 characters. Posted buttons hold it, so it never changes.
func (l Line) Code() string { return toCode.Replace(l.first().String()) + l.moves }

// Decode reads what [Line.Code] wrote.
func Decode(code string) (line Line, ok bool) {
	const board, start = 16, 19
	if len(code) < start {
		return Line{}, false
	}
	position, err := engine.ParsePosition(fromCode.Replace(code[:board] + " " + code[board:start]))
	line = From(position)
	for index := start; index < len(code) && err == nil; index++ {
		line, err = line.Play(spotOf(code[index]))
	}
	if err != nil {
		return Line{}, false
	}
	return line, true
}

package explore

import (
	"bytes"

	"github.com/quarto-bot/quartobot/engine"
)

// Hand is the place of the piece in hand. The cells are the places before it.
const Hand = 16

// layout is the notation's sign for each place.
type layout [Hand + 1]byte

const freeSign, noHandSign = '.', '-'

func layoutOf(position engine.Position) (l layout) {
	text := position.String()
	copy(l[:], text[:Hand])
	l[Hand] = text[Hand+1]
	return l
}

// position needs a layout that holds no piece twice.
func (l layout) position(rules engine.Rules) engine.Position {
	position, _ := engine.ParsePosition(string(l[:Hand]) + " " + string(l[Hand]) + " " + rules.String())
	return position
}

func (l *layout) clear(place int) {
	l[place] = freeSign
	if place == Hand {
		l[place] = noHandSign
	}
}

// Put starts a new line, with a piece moved from wherever it was to a place. Whatever
// stood there goes back to the pool.
func (l Line) Put(place int, piece engine.Piece) Line {
	position := l.Position()
	pieces, sign := layoutOf(position), piece.String()[0]
	if from := bytes.IndexByte(pieces[:], sign); from >= 0 {
		pieces.clear(from)
	}
	pieces[place] = sign
	return From(pieces.position(position.Rules()))
}

// Remove starts a new line, with nothing on a place.
func (l Line) Remove(place int) Line {
	position := l.Position()
	pieces := layoutOf(position)
	pieces.clear(place)
	return From(pieces.position(position.Rules()))
}

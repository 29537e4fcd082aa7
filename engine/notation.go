package engine

import (
	"fmt"
	"strings"
)

// ParsePosition reads "BOARD HAND RULES", in either case. The error names the
// field at fault.
func ParsePosition(text string) (Position, error) {
	fields := strings.Fields(text)
	if len(fields) != 3 {
		return Position{}, fmt.Errorf("a position has three fields, BOARD HAND RULES, and this has %d", len(fields))
	}
	rules, err := ParseRules(fields[2])
	if err != nil {
		return Position{}, err
	}
	position, err := parseBoard(fields[0], rules)
	if err != nil {
		return Position{}, err
	}
	if fields[1] == "-" {
		return position, nil
	}
	hand, err := ParsePiece(fields[1])
	if err != nil {
		return Position{}, fmt.Errorf("in hand, %w, or - for none", err)
	}
	if position, err = position.Give(hand); err != nil {
		return Position{}, fmt.Errorf("piece %v is both in hand and on the board", hand)
	}
	return position, nil
}

func parseBoard(text string, rules Rules) (Position, error) {
	symbols := []rune(text)
	if len(symbols) != 16 {
		return Position{}, fmt.Errorf("a board has 16 characters, and this has %d", len(symbols))
	}
	position := Start(rules)
	for index, symbol := range symbols {
		if symbol == '.' {
			continue
		}
		cell := Cell(index)
		piece, err := ParsePiece(string(symbol))
		if err != nil {
			return Position{}, fmt.Errorf("on %v, %w, or . for a free cell", cell, err)
		}
		if !position.pool.Has(piece) {
			return Position{}, fmt.Errorf("piece %v is on the board twice", piece)
		}
		position.board[cell] = piece
		position.free &^= SetOf(cell)
		position.pool &^= SetOf(piece)
	}
	return position, nil
}

// String returns the notation that ParsePosition reads.
func (p Position) String() string {
	var board strings.Builder
	for cell := range Cell(16) {
		if piece, taken := p.At(cell); taken {
			board.WriteString(piece.String())
		} else {
			board.WriteByte('.')
		}
	}
	hand := "-"
	if p.holding {
		hand = p.hand.String()
	}
	return board.String() + " " + hand + " " + p.rules.String()
}

package review

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/quarto-bot/quartobot/engine"
)

const safeSign = "+"

// Parse reads a game such as "lines:f 0a1 1b1 2c1 3d1 quarto", in either case:
// the rules, each piece with its cell, and the ending, if there is one. The
// starter sits as the challenger. A game from a position has that whole position in
// place of the rules, as in "012............. 3 lines:f 3d1 quarto".
func Parse(line string) (Review, error) {
	words := strings.Fields(strings.ToLower(line))
	if len(words) == 0 {
		return Review{}, errors.New("the game is empty: write its rules and its moves, as in lines:f 0a1 1b1")
	}
	start, moves, err := cutStart(words)
	if err != nil {
		return Review{}, err
	}
	r := record{start: start}
	if last := ending(words[len(words)-1]); slices.Contains([]ending{called, stolen, drawn, starterWon, starterLost}, last) {
		r.ending, moves = last, moves[:len(moves)-1]
	}
	for i, word := range moves {
		turn, ok := parseTurn(word)
		if !ok {
			return Review{}, fmt.Errorf("turn %d: %q is not a move: write a piece, 0 to f, and its cell, as in 7b3; a game ends with quarto, stolen, draw, 1-0 or 0-1", i+1, word)
		}
		r.turns = append(r.turns, turn)
	}
	return r.review()
}

// cutStart reads the rules or the position that a game begins with, and returns the words after it.
func cutStart(words []string) (engine.Position, []string, error) {
	if len(words) >= 3 && !strings.Contains(words[0], ":") && strings.Contains(words[2], ":") {
		start, err := engine.ParsePosition(strings.Join(words[:3], " "))
		return start, words[3:], err
	}
	rules, err := engine.ParseRules(words[0])
	return engine.Start(rules), words[1:], err
}

func parseTurn(word string) (t turn, ok bool) {
	var err error
	if t.piece, err = engine.ParsePiece(word[:1]); err != nil || len(word) == 1 {
		return t, err == nil
	}
	cell, safe := strings.CutSuffix(word[1:], safeSign)
	t.placed, t.safe = true, safe
	t.cell, err = engine.ParseCell(cell)
	return t, err == nil
}

// String returns the notation that [Parse] reads.
func (r Review) String() string {
	start := r.record.start
	words := []string{start.String()}
	if start == engine.Start(start.Rules()) {
		words[0] = start.Rules().String()
	}
	for _, turn := range r.record.turns {
		words = append(words, turn.String())
	}
	if r.record.ending != "" {
		words = append(words, string(r.record.ending))
	}
	return strings.Join(words, " ")
}

func (t turn) String() string {
	text := t.piece.String()
	if t.placed {
		text += t.cell.String()
	}
	if t.safe {
		text += safeSign
	}
	return text
}

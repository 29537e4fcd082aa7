package explore

import (
	"fmt"
	"slices"
	"strings"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/review"
)

// Problem is what is wrong with a pasted text.
type Problem int

// The problems. Each says what a [MisreadError] holds.
const (
	// NoNotation is a text with no board, rules or move in it.
	NoNotation Problem = iota
	// BadRules has the Word.
	BadRules
	// BoardLength has the Count of cells.
	BoardLength
	// NotAPiece has the sign as its Word.
	NotAPiece
	// PieceTwice has the piece's digit as its Word.
	PieceTwice
	// These have a move as their Word, and its turn as their Count.
	NotAMove
	PieceUsed
	CellTaken
	HandUnplaced
	// WrongEnding has the Word.
	WrongEnding
	// NoMoves is a position, where a game was wanted.
	NoMoves
)

// MisreadError says why a text is no position and no game.
type MisreadError struct {
	Problem Problem
	Word    string
	Count   int
}

func (e MisreadError) Error() string {
	return fmt.Sprintf("the notation has problem %d, at %q and %d", e.Problem, e.Word, e.Count)
}

// Parse reads a position or a game's line, however it was pasted. A text that names no
// rules gets those given. It fails with a [MisreadError].
func Parse(text string, rules engine.Rules) (Line, error) {
	line, _, err := parse(text, rules)
	return line, err
}

// ParseGame is [Parse] for a game with at least one move, and keeps its ending.
func ParseGame(text string) (review.Review, error) {
	_, game, err := parse(text, engine.Classic())
	if err == nil && len(game.Moves) == 0 {
		err = MisreadError{Problem: NoMoves}
	}
	return game, err
}

func parse(text string, rules engine.Rules) (Line, review.Review, error) {
	start, moves, err := cutStart(pastedWords(text), rules)
	if err != nil {
		return Line{}, review.Review{}, err
	}
	line := From(start)
	for index := range moves {
		// A sentence may end after the line.
		moves[index] = strings.TrimRight(moves[index], ".")
	}
	moves = slices.DeleteFunc(moves, func(word string) bool { return word == "" })
	for index, word := range moves {
		if index == len(moves)-1 && slices.Contains([]string{"quarto", "stolen", "draw", "1-0", "0-1"}, word) {
			break
		}
		if line, err = line.playTurn(word, index+1); err != nil {
			return Line{}, review.Review{}, err
		}
	}
	game, err := review.Parse(start.String() + " " + strings.Join(moves, " "))
	if err != nil {
		return Line{}, review.Review{}, MisreadError{Problem: WrongEnding, Word: moves[len(moves)-1]}
	}
	return line, game, nil
}

// cutStart reads the board, the hand and the rules, each of which may be missing, and
// returns the words that follow.
func cutStart(words []string, rules engine.Rules) (start engine.Position, moves []string, err error) {
	board := words
	switch at := slices.IndexFunc(words, rulesWord.MatchString); {
	case at >= 0:
		if rules, err = engine.ParseRules(strings.TrimRight(words[at], ".")); err != nil {
			return start, nil, MisreadError{Problem: BadRules, Word: words[at]}
		}
		board, moves = words[:at], words[at+1:]
	case len(words) > 0 && len(words[0]) == len("0a1") && turnWord.MatchString(words[0]):
		board, moves = nil, words
	case len(words) == 0 || !boardWord.MatchString(words[0]):
		return start, nil, MisreadError{Problem: NoNotation}
	case strings.Contains(words[len(words)-1], ":"):
		return start, nil, MisreadError{Problem: BadRules, Word: words[len(words)-1]}
	}
	if len(board) == 0 {
		return engine.Start(rules), moves, nil
	}
	pieces, err := parseLayout(board)
	return pieces.position(rules), moves, err
}

func parseLayout(words []string) (pieces layout, err error) {
	hand := noHandSign
	if last := []rune(words[len(words)-1]); len(words) > 1 && len(last) == 1 && last[0] != freeSign {
		hand, words = last[0], words[:len(words)-1]
	}
	signs := []rune(strings.Join(words, ""))
	if len(signs) != Hand {
		return pieces, MisreadError{Problem: BoardLength, Count: len(signs)}
	}
	for place, sign := range append(signs, hand) {
		pieces.clear(place)
		if sign == rune(pieces[place]) {
			continue
		}
		if _, err := engine.ParsePiece(string(sign)); err != nil {
			return pieces, MisreadError{Problem: NotAPiece, Word: string(sign)}
		}
		if slices.Contains(signs[:place], sign) {
			return pieces, MisreadError{Problem: PieceTwice, Word: string(sign)}
		}
		pieces[place] = byte(sign)
	}
	return pieces, nil
}

// playTurn plays a word such as "7b3". It fails with a [MisreadError].
func (l Line) playTurn(word string, turn int) (_ Line, err error) {
	found := turnWord.FindStringSubmatch(word)
	if found == nil || found[2] == "" && found[1] != word {
		return l, MisreadError{NotAMove, word, turn}
	}
	piece := spotOf(word[0])
	switch hand, holding := l.Position().Hand(); {
	case !holding:
		if l, err = l.Play(piece); err != nil {
			return l, MisreadError{PieceUsed, word, turn}
		}
	case turn > 1 || int(hand) != piece:
		return l, MisreadError{HandUnplaced, word, turn}
	}
	if found[2] == "" {
		return l, nil
	}
	cell, _ := engine.ParseCell(found[2]) // turnWord matches only real cells.
	if l, err = l.Play(int(cell)); err != nil {
		return l, MisreadError{CellTaken, word, turn}
	}
	return l, nil
}

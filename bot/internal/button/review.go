package button

import (
	"regexp"
	"strings"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/store"
)

// ToSolution shows a [Review]'s Move with the choices that were better.
const ToSolution = "solution"

// Line is a pasted game, short enough for an id, so that nothing is stored about it.
// It is the game's notation with "=" for the colon and "_" for a space. The moves follow
// a "~" with no spaces: each is a piece, and its cell as a letter from a to p, which is a
// capital if the move has a "+".
type Line string

var (
	writtenMoves = regexp.MustCompile(`( [0-9a-f][a-d][1-4]\+?)+`)
	packedMoves  = regexp.MustCompile(`~([0-9a-f][a-pA-P])+`)
)

// LineOf packs a game.
func LineOf(game review.Review) Line {
	text := writtenMoves.ReplaceAllStringFunc(game.String(), func(moves string) string {
		packed := []byte{'~'}
		for move := range strings.FieldsSeq(moves) {
			first := byte('a')
			if strings.HasSuffix(move, "+") {
				first = 'A'
			}
			cell, _ := engine.ParseCell(move[1:3])
			packed = append(packed, move[0], first+byte(cell))
		}
		return string(packed)
	})
	return Line(strings.NewReplacer(":", "=", " ", "_").Replace(text))
}

// Game reads what [LineOf] wrote, and fails with ErrUnknown on anything else.
func (l Line) Game() (review.Review, error) {
	text := packedMoves.ReplaceAllStringFunc(string(l), func(packed string) (moves string) {
		for at := 1; at < len(packed); at += 2 {
			letter, sign := packed[at+1], ""
			if letter < 'a' {
				letter, sign = letter-'A'+'a', "+"
			}
			moves += " " + packed[at:at+1] + engine.Cell(letter-'a').String() + sign
		}
		return moves
	})
	game, err := review.Parse(strings.NewReplacer("=", ":", "_", " ").Replace(text))
	if err != nil || LineOf(game) != l {
		return review.Review{}, ErrUnknown
	}
	return game, nil
}

// ReviewLine is [Review] for a pasted game. Its Game is 0.
type ReviewLine struct {
	Review
	Line Line
}

func (b *ReviewLine) layout() layout {
	return layout{verb: "line", b: number(&b.Move), c: word(&b.To), d: word(&b.Line)}
}

// ReplayLine is [Replay] for a pasted game.
type ReplayLine struct{ Line Line }

func (b *ReplayLine) layout() layout { return layout{verb: "film", d: word(&b.Line)} }

// RetryMove tries a move of a review again. It names a Game, or else a Line.
type RetryMove struct {
	Game store.GameID
	Move int
	// Spots holds what was tapped so far, a hex digit each.
	Spots string
	Line  Line
}

func (b *RetryMove) layout() layout {
	return layout{"redo", number(&b.Game), number(&b.Move), word(&b.Spots), word(&b.Line)}
}

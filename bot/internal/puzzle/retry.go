package puzzle

import (
	"context"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// anyTime is more turns than a game has. As in a review, a slower win is no mistake.
const anyTime = 16

// Retry is a try at one turn of a game, to keep the result that its position had.
// Nothing about it is stored or rated.
type Retry struct {
	// Goal is a win or a draw. AtOnce says that a Quarto is there to be made.
	Goal   solver.Result
	AtOnce bool
	// Spots holds the taps so far, a hex digit each.
	Spots    string
	Position engine.Position
	Verdict  Verdict
	// Turns holds the person's turn if they have placed, and then any refutation.
	Turns []Turn
	// Misplaced says that a refuted turn was already wrong before its gift.
	Misplaced bool
}

// After returns the Spots that follow one more tap.
func (r Retry) After(spot int) string { return r.Spots + digit(spot) }

// Retry plays the spots from a position. It fails with ErrInvalid if they are not moves,
// or if the position is lost whatever is played.
func (t Trainer) Retry(ctx context.Context, from engine.Position, spots string) (Retry, error) {
	best, err := t.Solve(ctx, from)
	if err != nil {
		return Retry{}, err
	} else if best.Result == solver.Loss {
		return Retry{}, ErrInvalid
	}
	r, aim := Retry{Goal: best.Result, Spots: spots, Position: from}, goal{best.Result, anyTime}
	r.AtOnce = best.Value == (solver.Value{Result: solver.Win, Placements: 1})
	if r.AtOnce {
		aim = winIn(1)
	}
	for _, tapped := range []byte(spots) {
		if r.Verdict != Playing {
			return Retry{}, ErrInvalid
		}
		spot := spotOf(tapped)
		ruled, err := aim.judge(ctx, r.Position, spot, t.Solve)
		if err != nil {
			return Retry{}, err
		}
		r.Position, r.Verdict, r.Misplaced = ruled.position, ruled.verdict, ruled.misplaced
		switch defence := ruled.defence; {
		case !defence.HasCell:
			r.Turns = append(r.Turns, Turn{Cell: engine.Cell(spot)})
		case ruled.verdict == Playing:
			r.Verdict = Solved
		default:
			r.Turns = append(r.Turns, Turn{defence.Cell, defence.Piece, defence.HasPiece})
			r.Position, _ = played(r.Position, written(defence))
		}
	}
	return r, nil
}

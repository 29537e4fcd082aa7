package puzzle

import (
	"context"
	"errors"
	"strings"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/store"
)

// Why a tap can be refused.
var (
	ErrInvalid = errors.New("no button offers that")
	ErrStale   = errors.New("the puzzle has moved on")
)

// Kind is what a tap does.
type Kind string

// The kinds of tap.
const (
	// Spot places or gives, whichever is due.
	Spot Kind = "spot"
	// Back returns to the start of the person's turn, or to just before the mistake
	// in the one that failed.
	Back Kind = "back"
	// Show returns to the start of that turn, and gives the solution from there on.
	Show Kind = "show"
)

// Tap is a button of the board that had Step.
type Tap struct {
	Step int
	Kind Kind
	// Spot is a place in the grid: a cell, or a piece.
	Spot int
}

type solveFunc func(context.Context, engine.Position) (solver.Solution, error)

// after returns the attempt that follows a tap, with the defender's answer.
func (b Board) after(ctx context.Context, tap Tap, solve solveFunc) (attempt store.PuzzleAttempt, err error) {
	attempt = b.Standing.Attempt
	switch verdict := b.Verdict(); {
	case tap.Kind == Spot && verdict == Playing:
		attempt, err = b.move(ctx, tap.Spot, solve)
	case (tap.Kind == Back || tap.Kind == Show) && verdict != Solved:
		attempt.Moves, attempt.Verdict = attempt.Moves[:b.movesKept(tap.Kind)], string(Playing)
	default:
		err = ErrInvalid
	}
	guided := tap.Kind == Show || attempt.Solution != ""
	if err != nil || !guided || attempt.Verdict != string(Playing) {
		return attempt, err
	}
	return guide(ctx, b.Puzzle, attempt, solve)
}

// movesKept returns how many of the attempt's moves remain after Back or Show.
func (b Board) movesKept(kind Kind) int {
	attempt := b.Standing.Attempt
	kept := len(attempt.Moves)
	if b.Verdict() != Playing {
		kept-- // The defender's refutation may have completed the round that is to be undone.
	}
	kept -= kept % movesPerRound
	if refuted := b.Verdict() != Playing && b.Verdict() != Missed; refuted && kind == Back && !attempt.Misplaced {
		kept++
	}
	return kept
}

// guide gives the attempt a solution for its present turn. That follows the person's
// own placement if it wins too, and otherwise stays the one that they strayed from.
func guide(ctx context.Context, p Puzzle, attempt store.PuzzleAttempt, solve solveFunc) (store.PuzzleAttempt, error) {
	position, _ := played(p.Position, attempt.Moves)
	best, err := solve(ctx, position)
	switch placed := attempt.Moves[len(attempt.Moves)-len(attempt.Moves)%movesPerRound:]; {
	case placed == "":
		attempt.Solution = written(best)
	case !strings.HasPrefix(attempt.Solution, placed) && winIn(p.Turns-len(attempt.Moves)/movesPerRound).keptBy(best.Value):
		attempt.Solution = placed + digit(best.Piece)
	}
	return attempt, err
}

func (b Board) move(ctx context.Context, spot int, solve solveFunc) (store.PuzzleAttempt, error) {
	attempt := b.Standing.Attempt
	ruled, err := winIn(b.TurnsLeft()).judge(ctx, b.Position, spot, solve)
	attempt.Moves += digit(spot)
	if ruled.defence.HasCell {
		attempt.Moves += written(ruled.defence)
	}
	attempt.Verdict, attempt.Misplaced = string(ruled.verdict), ruled.misplaced
	return attempt, err
}

func written(solution solver.Solution) string {
	if solution.HasPiece {
		return digit(solution.Cell) + digit(solution.Piece)
	}
	return digit(solution.Cell)
}

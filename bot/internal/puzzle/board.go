package puzzle

import (
	"strconv"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/store"
)

// movesPerRound counts the person's placement and gift, then the defender's.
const movesPerRound = 4

// Verdict is how an attempt ended.
type Verdict string

// The verdicts.
const (
	Playing Verdict = ""
	Solved  Verdict = "solved"
	// Missed is a last placement that makes no Quarto.
	Missed Verdict = "missed"
	// The others end on the defender's refutation: a Quarto, a forced win, a draw,
	// or a loss that comes too late.
	Punished Verdict = "punished"
	Lost     Verdict = "lost"
	Drawn    Verdict = "drawn"
	Slow     Verdict = "slow"
)

// Turn is a placement, and the gift that follows unless the game ends.
type Turn struct {
	Cell    engine.Cell
	Gift    engine.Piece
	HasGift bool
}

// Board is an attempt played out, with its person's standing.
type Board struct {
	Puzzle   Puzzle
	Standing store.Puzzles
	Position engine.Position
	// Turns alternates between the person's and the defender's.
	Turns []Turn
	// Solution is a winning turn from where the person's present one began, if asked for.
	Solution *Turn
	// Streak counts the daily puzzles solved in a row, as of now.
	Streak int
	// DayOver says that this is a daily puzzle, and that a later one is out.
	DayOver bool
}

// Verdict says how the attempt ended.
func (b Board) Verdict() Verdict { return Verdict(b.Standing.Attempt.Verdict) }

// Difficulty is what the person asked for.
func (b Board) Difficulty() Difficulty { return Difficulty(b.Standing.Attempt.Difficulty) }

// FirstTry reports whether the rating is still at stake.
func (b Board) FirstTry() bool { return !tried(&b.Standing, b.Puzzle) }

// TurnsLeft counts the person's turns, the present one included.
func (b Board) TurnsLeft() int { return b.Puzzle.Turns - len(b.Standing.Attempt.Moves)/movesPerRound }

// Tomorrow is when a daily puzzle gives way to the next.
func (b Board) Tomorrow() time.Time { return b.Standing.Attempt.Day.Add(day) }

// Unsolved returns an attempt's puzzle, unless it is solved or its solution was shown. A
// failed one counts, since another try can still extend a streak.
func Unsolved(attempt store.PuzzleAttempt) (Puzzle, bool) {
	p, found := numbered(attempt.Number)
	return p, found && Verdict(attempt.Verdict) != Solved && attempt.Solution == ""
}

// boardOf returns false if the standing has no attempt that fits the collection.
func boardOf(standing store.Puzzles, now time.Time) (Board, bool) {
	attempt := standing.Attempt
	p, found := numbered(attempt.Number)
	if !found {
		return Board{}, false
	}
	b := Board{Puzzle: p, Standing: standing, Turns: turnsIn(attempt.Moves), Streak: standing.StreakAt(now)}
	b.DayOver = b.Difficulty() == Daily && !now.Before(b.Tomorrow())
	if solution := turnsIn(attempt.Solution); len(solution) > 0 {
		b.Solution = &solution[0]
	}
	var err error
	b.Position, err = played(b.Puzzle.Position, attempt.Moves)
	return b, err == nil
}

func played(position engine.Position, moves string) (_ engine.Position, err error) {
	for _, turn := range turnsIn(moves) {
		if position, err = position.Place(turn.Cell); err == nil && turn.HasGift {
			position, err = position.Give(turn.Gift)
		}
		if err != nil {
			break
		}
	}
	return position, err
}

func turnsIn(moves string) []Turn {
	var turns []Turn
	for index, digit := range []byte(moves) {
		// A damaged digit reads as 0, and the move is checked like any other.
		spot := max(0, spotOf(digit))
		if index%2 == 0 {
			turns = append(turns, Turn{Cell: engine.Cell(spot)})
		} else {
			turns[index/2].Gift, turns[index/2].HasGift = engine.Piece(spot), true
		}
	}
	return turns
}

func digit[T engine.Cell | engine.Piece | int](spot T) string {
	return strconv.FormatUint(uint64(spot), 16)
}

// spotOf reads what digit wrote, and is -1 for anything else.
func spotOf(digit byte) int { return strings.IndexByte("0123456789abcdef", digit) }

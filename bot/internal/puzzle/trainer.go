package puzzle

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/store"
)

// Trainer runs people's puzzles, one at a time for a person in a server. The
// stored attempt is the truth: a button only names a step of it.
type Trainer struct {
	Store *store.Store
	Clock clockwork.Clock
	// Solve uses the solver when no game needs it.
	Solve func(context.Context, engine.Position) (solver.Solution, error)
}

// Open begins a puzzle, or returns to an unfinished first try of that difficulty.
// A daily puzzle that is solved opens as it was left.
func (t Trainer) Open(ctx context.Context, who games.Person, difficulty Difficulty) (Board, error) {
	if !difficulty.valid() {
		return Board{}, ErrInvalid
	}
	now := t.Clock.Now()
	attempt := store.PuzzleAttempt{Difficulty: string(difficulty)}
	if difficulty == Daily {
		attempt.Day = DayOf(now)
	}
	seen, _, err := t.current(ctx, who)
	if err != nil {
		return Board{}, err
	}
	// Each person meets the puzzles in an order of their own. It moves on only with
	// a rated try, so asking for another difficulty and back skips nothing.
	draw := func(nth int) Puzzle {
		random := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendln(nil, who.Server, who.User, nth))))
		return choose(&seen.Standing, difficulty, now, random)
	}
	drawn := draw(seen.Standing.Rated.Games())
	if tried(&seen.Standing, drawn) {
		drawn = draw(seen.Standing.Step)
	}
	attempt.Number = drawn.Number
	return t.update(ctx, who, func(standing *store.Puzzles) error {
		open, found := boardOf(*standing, now)
		if !found || !open.FirstTry() || open.Difficulty() != difficulty || !standing.Attempt.Day.Equal(attempt.Day) {
			begin(standing, attempt)
		}
		return nil
	})
}

// begin replaces the open puzzle.
func begin(standing *store.Puzzles, attempt store.PuzzleAttempt) {
	if left := standing.Attempt; Difficulty(left.Difficulty) == Daily && Verdict(left.Verdict) == Solved {
		// The change of rating is dropped, since it would be out of date when this puzzle is shown again.
		left.Change = nil
		standing.SolvedDaily = left
	}
	if Difficulty(attempt.Difficulty) == Daily && attempt.Day.Equal(standing.SolvedDaily.Day) {
		attempt = standing.SolvedDaily
	}
	standing.Attempt = attempt
	standing.Step++
}

// Tap acts on who's attempt. With ErrStale, it returns the attempt as it stands.
func (t Trainer) Tap(ctx context.Context, who games.Person, tap Tap) (Board, error) {
	board, found, err := t.current(ctx, who)
	switch {
	case err != nil:
		return Board{}, err
	case !found:
		return Board{}, ErrInvalid
	case board.Standing.Step != tap.Step:
		return board, ErrStale
	}
	now := t.Clock.Now()
	attempt, err := board.after(ctx, tap, t.Solve)
	if err != nil {
		return Board{}, err
	}
	// Nothing is shown before it is stored, so a wrong move can't be tried for free.
	return t.update(ctx, who, func(standing *store.Puzzles) error {
		if standing.Step != tap.Step {
			return ErrStale
		}
		standing.Attempt = attempt
		standing.Step++
		record(standing, board.Puzzle, now)
		return nil
	})
}

// current returns a board with only its Standing, and false, if no puzzle is open.
func (t Trainer) current(ctx context.Context, who games.Person) (board Board, found bool, err error) {
	err = t.Store.View(ctx, func(tx *store.Tx) error {
		player, err := tx.Player(who.Server, who.User)
		if err == nil {
			board, found = boardOf(player.Puzzles, t.Clock.Now())
			board.Standing = player.Puzzles
		}
		return err
	})
	return board, found, err
}

func (t Trainer) update(ctx context.Context, who games.Person, change func(*store.Puzzles) error) (Board, error) {
	var standing store.Puzzles
	err := t.Store.Update(ctx, func(tx *store.Tx) error {
		player, err := tx.Player(who.Server, who.User)
		if err != nil {
			return err
		}
		err = change(&player.Puzzles)
		standing = player.Puzzles
		if err != nil {
			return err
		}
		player.Name = who.Name
		return tx.SavePlayer(player)
	})
	board, _ := boardOf(standing, t.Clock.Now())
	return board, err
}

package explore

import (
	"context"
	"errors"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// guardedFrom is how many pieces a board needs to be guarded. Nearly every position
// contains a board with fewer.
const guardedFrom = 4

// Why the guard refuses.
var (
	ErrPlayingLive = errors.New("a rated or tournament game is running at a live pace")
	ErrOwnGame     = errors.New("the position contains the board of a running game")
	ErrOwnPuzzle   = errors.New("the position contains the board of an open puzzle")
)

// Guard keeps analysis away from the games and puzzles that a person is in the middle of.
type Guard struct{ Store *store.Store }

// Check says whether a person may be told the values of positions that they chose,
// given their games and puzzles in every server and direct message.
func (g Guard) Check(ctx context.Context, user store.UserID, positions ...engine.Position) error {
	var running []games.Listed
	var standings []store.Puzzles
	err := g.Store.View(ctx, func(tx *store.Tx) error {
		ids, err := tx.LiveGamesAnywhere(user)
		if err != nil {
			return err
		}
		if running, err = games.List(tx, user, ids); err != nil {
			return err
		}
		standings, err = tx.PuzzlesAnywhere(user)
		return err
	})
	if err != nil {
		return err
	}
	running = slices.DeleteFunc(running, func(game games.Listed) bool { return !isGuarded(game.Match) })
	switch {
	case slices.ContainsFunc(running, closesExploring):
		return ErrPlayingLive
	case slices.ContainsFunc(running, func(game games.Listed) bool { return reveal(positions, game.Match.Position) }):
		return ErrOwnGame
	case slices.ContainsFunc(standings, func(standing store.Puzzles) bool { return revealPuzzle(positions, standing.Attempt) }):
		return ErrOwnPuzzle
	default:
		return nil
	}
}

func revealPuzzle(positions []engine.Position, attempt store.PuzzleAttempt) bool {
	open, found := puzzle.Unsolved(attempt)
	return found && reveal(positions, open.Position)
}

// isGuarded leaves out an assisted game against the computer, which counts for no leaderboard.
func isGuarded(m match.Match) bool { return m.Playing() && (m.Level == match.Human || !m.Assisted) }

func closesExploring(game games.Listed) bool {
	pace := game.Match.Pace()
	return (games.Rated(game.Game) || game.Tournament != 0) && (pace == match.Live || pace.HasBanks())
}

// reveal reports whether the values of any of the positions would tell something about board.
// A position with a piece in hand is valued on each free cell, so those boards count too.
func reveal(positions []engine.Position, board engine.Position) bool {
	if 16-board.Free().Len() < guardedFrom {
		return false
	}
	for _, position := range positions {
		if position.Contains(board) {
			return true
		}
		for cell := range position.Free().All() {
			if placed, err := position.Place(cell); err == nil && placed.Contains(board) {
				return true
			}
		}
	}
	return false
}

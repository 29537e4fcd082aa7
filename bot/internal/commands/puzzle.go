package commands

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
)

func difficultyOption() option {
	return textOption("option.difficulty",
		newChoice("puzzle.daily", string(puzzle.Daily)),
		newChoice("puzzle.easy", string(puzzle.Easy)),
		newChoice("puzzle.medium", string(puzzle.Medium)),
		newChoice("puzzle.hard", string(puzzle.Hard)),
		newChoice("puzzle.expert", string(puzzle.Expert)))
}

func (r request) puzzle(ctx context.Context) error {
	return r.openPuzzle(ctx, button.OpenPuzzle{Difficulty: puzzle.Difficulty(r.Options.String("difficulty"))})
}

func (r request) openPuzzle(ctx context.Context, tapped button.OpenPuzzle) error {
	board, err := r.Trainer.Open(ctx, r.who, tapped.Difficulty)
	if err != nil {
		return err
	}
	return r.privately(ctx, r.reader.Puzzle(board))
}

func (r request) tapPuzzle(ctx context.Context, tapped button.PuzzleTap) error {
	if !r.MessagePrivate {
		return button.ErrUnknown
	}
	switch board, err := r.Trainer.Tap(ctx, r.who, puzzle.Tap(tapped)); {
	case errors.Is(err, puzzle.ErrStale):
		return r.privately(ctx, r.reader.StalePuzzle(board))
	case err != nil:
		return err
	default:
		return r.privately(ctx, r.reader.Puzzle(board))
	}
}

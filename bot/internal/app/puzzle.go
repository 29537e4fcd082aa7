package app

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/bot/internal/view"
)

func (r request) openPuzzle(ctx context.Context, difficulty string) {
	board, err := r.trainer.Open(ctx, r.who, puzzle.Difficulty(difficulty))
	r.showPuzzle(ctx, board, err)
}

func (r request) tapPuzzle(ctx context.Context, id view.ButtonID) {
	board, err := r.trainer.Tap(ctx, r.who, id.PuzzleTap())
	r.showPuzzle(ctx, board, err)
}

func (r request) showPuzzle(ctx context.Context, board puzzle.Board, err error) {
	switch {
	case errors.Is(err, puzzle.ErrStale):
		r.privately(ctx, r.reader.StalePuzzle(board))
	case err != nil:
		r.refuse(ctx, nil, err)
	default:
		r.privately(ctx, r.reader.Puzzle(board))
	}
}

package commands

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// typed takes an action in the asker's game, and answers with a fresh board.
func (r request) typed(ctx context.Context, action match.Action) error {
	game, err := r.Games.Type(ctx, r.who, action)
	if err != nil {
		return gameError{err, game}
	}
	return r.showFresh(ctx, game)
}

func (r request) resign(ctx context.Context) error {
	return r.typed(ctx, match.Action{Kind: match.Resign})
}

func (r request) offerDraw(ctx context.Context) error {
	return r.typed(ctx, match.Action{Kind: match.OfferDraw})
}

// undo undoes a turn of the asker's game, after asking if the opponent is a person. With
// no game, it takes up the one that they have just lost.
func (r request) undo(ctx context.Context) error {
	switch game, err := r.Games.Seated(ctx, r.who); {
	case errors.Is(err, games.ErrNoGame):
		return r.undoLoss(ctx, button.UndoLoss{})
	case err != nil:
		return err
	case game.Match.Level == match.Human:
		return r.typed(ctx, match.Action{Kind: match.AskUndo})
	default:
		return r.typed(ctx, match.Action{Kind: match.Undo})
	}
}

func (r request) undoLoss(ctx context.Context, tapped button.UndoLoss) error {
	game, err := r.Games.UndoLoss(ctx, r.who, tapped.Game)
	if err != nil {
		return gameError{err, game}
	}
	return r.showNew(ctx, game)
}

func (r request) place(ctx context.Context) error {
	cell, err := words.Cell(r.Options.String("cell"))
	if err != nil {
		return err
	}
	return r.typed(ctx, match.Action{Kind: match.Place, Cell: cell})
}

func (r request) give(ctx context.Context) error {
	game, err := r.Games.Seated(ctx, r.who)
	if err != nil {
		return err
	}
	// Someone who may not give now is told that, and not what is wrong with their words.
	const anyPiece = 0
	if err := r.try(game, match.Action{Kind: match.Give, Piece: anyPiece}); err != nil && !errors.Is(err, engine.ErrPieceUsed) {
		return gameError{err, game}
	}
	piece, err := words.Piece(r.Options.String("piece"), game.Match.Position.Pool())
	if err != nil {
		return err
	}
	return r.typed(ctx, match.Action{Kind: match.Give, Piece: piece})
}

// try applies the asker's action to a copy of their match.
func (r request) try(game *store.Game, action match.Action) error {
	action.Seat, _ = game.Seat(r.who.User)
	_, err := game.Match.Apply(action, game.Match.Changed())
	return err
}

func (r request) claim(ctx context.Context) error {
	line := r.Options.String("line")
	if line == "" {
		return r.typed(ctx, match.Action{Kind: match.Call})
	}
	pattern, err := words.Pattern(line)
	if err != nil {
		return err
	}
	return r.typed(ctx, match.Action{Kind: match.Show, Pattern: pattern})
}

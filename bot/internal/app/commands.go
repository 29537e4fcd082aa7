package app

import (
	"context"
	"errors"
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func (r request) command(ctx context.Context) {
	if strings.HasPrefix(r.Command, adminPrefix) {
		r.adminCommand(ctx)
		return
	}
	switch r.Command {
	case "quarto start":
		r.start(ctx)
	case "give":
		r.give(ctx)
	case "place":
		cell, err := words.Cell(r.Options.String("cell"))
		r.typed(ctx, match.Action{Kind: match.Place, Cell: cell}, err)
	case "quarto", "quarto claim":
		r.claim(ctx)
	case "quarto resign":
		r.typed(ctx, match.Action{Kind: match.Resign}, nil)
	case "quarto draw":
		r.typed(ctx, match.Action{Kind: match.OfferDraw}, nil)
	case "quarto board":
		r.board(ctx)
	case "quarto puzzle":
		r.openPuzzle(ctx, r.Options.String("difficulty"))
	case "quarto leaderboard":
		r.leaderboard(ctx, arena.Listing{}, 0, r.reply)
	case "quarto hint":
		game, err := r.arena.Seated(ctx, r.who)
		r.hint(ctx, game, err)
	case "quarto undo":
		r.typed(ctx, match.Action{Kind: match.Undo}, nil)
	case "quarto stats":
		r.stats(ctx, r.reply)
	case "quarto history":
		user, name := r.subject()
		r.history(ctx, user, name, 0)
	case "quarto settings":
		r.preferences(ctx)
	case "quarto forget":
		r.reply(ctx, r.reader.AskForget())
	case "quarto games":
		r.games(ctx, 0)
	case "quarto review":
		r.withTypedGame(ctx, r.review)
	case "quarto replay":
		r.withTypedGame(ctx, r.replay)
	case "quarto help":
		r.reply(ctx, r.reader.Help())
	default:
		r.reply(ctx, r.reader.Notice("refusal.unknown_command"))
	}
}

// typed takes an action, unless its words were misread.
func (r request) typed(ctx context.Context, action match.Action, misread error) {
	if misread != nil {
		r.refuse(ctx, nil, misread)
		return
	}
	game, err := r.arena.Type(ctx, r.who, action)
	r.show(ctx, game, err, r.withFreshBoard)
}

func (r request) give(ctx context.Context) {
	game, err := r.arena.Seated(ctx, r.who)
	if err != nil {
		r.refuse(ctx, nil, err)
		return
	}
	// Out of turn, the reason that matters is that one, whatever the words.
	const anyPiece = 0
	if err := r.allows(game, match.Action{Kind: match.Give, Piece: anyPiece}); err != nil && !errors.Is(err, engine.ErrPieceUsed) {
		r.refuse(ctx, game, err)
		return
	}
	piece, err := words.Piece(r.Options.String("piece"), game.Match.Position.Pool())
	r.typed(ctx, match.Action{Kind: match.Give, Piece: piece}, err)
}

// allows tries the asker's action on a copy of their match.
func (r request) allows(game *store.Game, action match.Action) error {
	action.Seat, _ = game.Seat(r.who.User)
	_, err := game.Match.Apply(action, game.Match.Changed())
	return err
}

func (r request) claim(ctx context.Context) {
	line := r.Options.String("line")
	if line == "" {
		r.typed(ctx, match.Action{Kind: match.Call}, nil)
		return
	}
	pattern, err := words.Pattern(line)
	r.typed(ctx, match.Action{Kind: match.Show, Pattern: pattern}, err)
}

func (r request) board(ctx context.Context) {
	game, err := r.arena.Summon(ctx, r.who)
	if !errors.Is(err, arena.ErrNoGame) {
		r.show(ctx, game, err, r.withFreshBoard)
		return
	}
	switch game, err = r.arena.Latest(ctx, r.who); {
	case errors.Is(err, arena.ErrNoGame):
		r.reply(ctx, r.reader.Notice("refusal.nothing_to_watch"))
	case err != nil:
		r.refuse(ctx, nil, err)
	default:
		r.reply(ctx, r.reader.Watched(game))
	}
}

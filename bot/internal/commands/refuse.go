package commands

import (
	"context"
	"errors"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/store"
)

// gameError is an error whose explanation can name the mover, or their piece.
type gameError struct {
	error
	// game may be nil.
	game *store.Game
}

// refusal is an error that a handler finds by itself. It is the id of the text that explains it.
type refusal string

func (r refusal) Error() string { return string(r) }

// refuse gives the private reason for err.
func (r request) refuse(ctx context.Context, err error) {
	var game *store.Game
	if about, is := errors.AsType[gameError](err); is {
		game, err = about.game, about.error
	}
	_ = r.reply(ctx, r.explain(ctx, err, game))
	r.explainBlock(ctx, game)
}

func (r request) explain(ctx context.Context, err error, game *store.Game) discord.Message {
	if text, is := errors.AsType[refusal](err); is {
		return r.reader.Notice(string(text))
	}
	if inTheWay, is := errors.AsType[games.WouldDropError](err); is {
		return r.reader.AskDrop(inTheWay.Game, r.CustomID)
	}
	if slices.Contains([]error{games.ErrSpectator, games.ErrNotInvited, games.ErrOnlyOwner}, err) {
		if own := r.otherGame(ctx, game); own != nil {
			return r.reader.NotYours(own)
		}
	}
	if errors.Is(err, games.ErrHasSeatHere) {
		if offer, possible := r.offerThread(game); possible {
			return offer
		}
	}
	if errors.Is(err, games.ErrNoGame) {
		if threads := r.ownThreads(ctx); len(threads) > 0 {
			return r.reader.ToThreads(threads)
		}
	}
	message, expected := r.reader.Refusal(err, game)
	if !expected {
		r.Logger.ErrorContext(ctx, "a request failed", "command", r.Command, "button", r.CustomID, "error", err)
	}
	return message
}

// otherGame returns the asker's live game in this channel, or else their most
// urgent one in the server, or nil.
func (r request) otherGame(ctx context.Context, not *store.Game) *store.Game {
	live, err := r.Games.LiveGames(ctx, r.who)
	r.warn(ctx, "looking for someone's own game", err)
	live = slices.DeleteFunc(live, func(game games.Listed) bool { return not != nil && game.ID == not.ID })
	if len(live) == 0 {
		return nil
	}
	here := slices.IndexFunc(live, func(game games.Listed) bool { return game.Channel == r.who.Channel })
	return live[max(0, here)].Game
}

package commands

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// hasBot reports whether the bot can act in the channel by itself, and not only
// through the tokens of interactions.
func (r request) hasBot() bool {
	if r.GuildID != "" {
		return r.Servers.HasBot(store.ServerID(r.GuildID))
	}
	return !r.AmongFriends && !r.ByUserInstall
}

// catchUp answers a tap on a token-only board that is out of date by rewriting it, since
// nothing else may be able to. Whatever the handler says next comes as a follow-up.
func (r request) catchUp(ctx context.Context, tapped button.OnGame) {
	if r.MessagePrivate {
		return
	}
	tap := r.tapOn(tapped)
	game, err := r.Games.Game(ctx, r.who, tap.Game)
	if err != nil || !game.Board.TokenOnly {
		return
	}
	if game.Match.Step == tap.Step && game.Board.Message == tap.Message && !delivery.AwaitsTap(game.Board) {
		return
	}
	if game, err = r.Games.CatchUp(ctx, r.who, tap); err == nil {
		err = r.show(ctx, game, r.inTappedMessage)
	}
	r.warn(ctx, "catching up with a board", err)
}

// inPublicMessage is inNewMessage for a server that may force the app's answers to be private.
// If it does, the board is replaced by an explanation, and a game that nobody else has seen is dropped.
func (r request) inPublicMessage(game *store.Game) delivery.Answer {
	return func(ctx context.Context, board discord.Message) (store.MessageID, error) {
		id, err := r.inNewMessage(ctx, board)
		if errors.Is(err, discord.ErrForcedPrivate) {
			r.warn(ctx, "explaining a private board", r.Discord.EditReply(ctx, r.Interaction, string(id), r.reader.ForcedPrivate(r.Invite())))
			if game.Board.Message == "" {
				r.warn(ctx, "dropping a game that nobody can see", r.Games.Abandon(ctx, game.ID))
			}
		}
		return id, err
	}
}

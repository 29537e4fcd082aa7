package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/store"
)

// show sends the board of a game that was just changed: through answer, or to its
// channel if that is nil.
func (r request) show(ctx context.Context, game *store.Game, answer delivery.Answer) error {
	r.Sender.DeliverAfter(ctx, r.Interaction, r.Games.Board(game), answer)
	r.explainBlock(ctx, game)
	if game.Match.Started() {
		r.Playing(ctx, game.Server)
	}
	return nil
}

// showFresh answers with the board in a new message. A game that has too many old
// boards still to delete gets none, and keeps the one that it has.
func (r request) showFresh(ctx context.Context, game *store.Game) error {
	switch {
	case game.Channel != r.who.Channel:
		return r.answerAndShow(ctx, r.reader.InThread(game), game)
	case delivery.MustPost(game.Board) && game.Board.TokenOnly:
		return r.show(ctx, game, r.inPublicMessage(game))
	case delivery.MustPost(game.Board):
		return r.show(ctx, game, r.inNewMessage)
	default:
		return r.answerAndShow(ctx, r.reader.Notice("limit.in_place"), game)
	}
}

// answerAndShow answers in private, and updates the board in its channel.
func (r request) answerAndShow(ctx context.Context, message discord.Message, game *store.Game) error {
	_ = r.privately(ctx, message)
	return r.show(ctx, game, nil)
}

func (r request) inNewMessage(ctx context.Context, board discord.Message) (store.MessageID, error) {
	id, err := r.Discord.Reply(ctx, r.Interaction, board)
	return store.MessageID(id), err
}

func (r request) inTappedMessage(ctx context.Context, board discord.Message) (store.MessageID, error) {
	return store.MessageID(r.MessageID), r.Discord.Rewrite(ctx, r.Interaction, board)
}

// explainBlock names the missing permission, once after each refusal by the channel.
func (r request) explainBlock(ctx context.Context, game *store.Game) {
	if game == nil || !game.Board.Blocked {
		return
	}
	if message, missing := r.reader.MissingPermissions(r.Interaction); missing && r.GuildID != "" {
		r.warn(ctx, "naming a missing permission", r.Discord.Tell(ctx, r.Interaction, message))
	}
	r.warn(ctx, "recording that a permission was named", r.Games.Unblock(ctx, game.ID))
}

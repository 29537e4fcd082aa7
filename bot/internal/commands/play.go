package commands

import (
	"context"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// move plays a button of a board.
func (r request) move(ctx context.Context, tapped button.Move) error {
	action, err := tapped.Action()
	if err != nil || r.MessagePrivate {
		return button.ErrUnknown
	}
	tap := r.tapOn(tapped.OnGame)
	game, err := r.Games.Tap(ctx, r.who, tap, action)
	switch inTheWay, wouldDrop := errors.AsType[games.WouldDropError](err); {
	case wouldDrop:
		// The answer comes from a private message, where a board's button would be refused.
		return r.reply(ctx, r.reader.AskDrop(inTheWay.Game, button.ID(button.Choose{Move: tapped})))
	case err != nil:
		return r.tapRefused(ctx, tap, game, err)
	case action.Kind == match.Accept && action.Level == match.Human && !game.Board.TokenOnly:
		// The challenger is pinged, which takes a new message.
		return r.showFresh(ctx, game)
	default:
		return r.show(ctx, game, r.inTappedMessage)
	}
}

func (r request) tapOn(board button.OnGame) games.Tap {
	return games.Tap{Game: board.Game, Step: board.Step, Message: store.MessageID(r.MessageID), Written: r.MessageWritten}
}

// tapRefused also has a board repainted if the tap shows that it is out of date.
func (r request) tapRefused(ctx context.Context, tap games.Tap, game *store.Game, err error) error {
	if errors.Is(err, games.ErrNoGame) {
		return button.ErrUnknown
	}
	switch {
	case game == nil || errors.Is(err, store.ErrUnwritable):
	case game.Board.TokenOnly:
		r.catchUp(ctx, button.OnGame{Game: tap.Game, Step: tap.Step})
	case game.Match.Step != tap.Step:
		r.warn(ctx, "refreshing an old board", r.Games.Refresh(ctx, r.who, tap))
	}
	return gameError{err, game}
}

// React calls Quarto for someone who reacts to a board. A reaction can't be
// answered, so a refusal passes in silence.
func (router *Router) React(ctx context.Context, reaction *discordgo.MessageReaction) {
	who := games.Person{Channel: store.ChannelID(reaction.ChannelID), User: store.UserID(reaction.UserID)}
	// Some keyboards add a variation selector.
	if strings.TrimSuffix(reaction.Emoji.APIName(), "\ufe0f") != games.CallEmoji || router.Games.Admit(who) != nil {
		return
	}
	game, err := router.Games.React(ctx, who, store.MessageID(reaction.MessageID))
	if err == nil {
		router.Sender.Deliver(ctx, router.Games.Board(game), nil)
	} else if _, refused := router.View("").Refusal(err, nil); !refused {
		router.warn(ctx, "a call by reaction", err)
	}
}

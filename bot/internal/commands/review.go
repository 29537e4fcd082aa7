package commands

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/store"
)

// suggestedGames is as many as Discord lists.
const suggestedGames = 25

func (r request) review(ctx context.Context) error {
	return r.withTypedGame(ctx, func(id store.GameID) error { return r.tapReview(ctx, button.Review{Game: id, To: button.ToOpen}) })
}

func (r request) replay(ctx context.Context) error {
	return r.withTypedGame(ctx, func(id store.GameID) error { return r.tapReplay(ctx, button.Replay{Game: id}) })
}

// withTypedGame answers about the game that the command names, which is 0 if it names none.
func (r request) withTypedGame(ctx context.Context, answer func(store.GameID) error) error {
	typed := strings.TrimSpace(r.Options.String("game"))
	id, ok := words.GameNumber(typed)
	if typed != "" && !ok {
		return r.notify(ctx, "review.not_a_number")
	}
	return answer(store.GameID(id))
}

func (r request) withFinishedGame(ctx context.Context, id store.GameID, answer func(*store.Game) error) error {
	switch game, err := r.Standings.Finished(ctx, r.who, id); {
	case err != nil:
		return err
	case len(game.Match.Moves()) == 0:
		return r.notify(ctx, "review.no_moves")
	default:
		return answer(game)
	}
}

func (r request) tapReview(ctx context.Context, tapped button.Review) error {
	return r.withFinishedGame(ctx, tapped.Game, func(game *store.Game) error {
		switch tapped.To {
		case button.ToOpen:
			return r.reply(ctx, r.reader.Review(game, r.Analyst.Open(ctx, game)))
		case button.ToDeciding:
			return r.privately(ctx, r.reader.Review(game, r.Analyst.Open(ctx, game)))
		default:
			return r.privately(ctx, r.reader.ReviewAt(game, r.Analyst.At(ctx, game, tapped.Move), tapped.Move))
		}
	})
}

func (r request) tapReplay(ctx context.Context, tapped button.Replay) error {
	return r.withFinishedGame(ctx, tapped.Game, func(game *store.Game) error {
		public := r.reader
		public.Language = i18n.For(game.Language)
		return r.reply(ctx, public.Replay(game))
	})
}

// suggestGames lists the asker's latest games that fit what they have typed.
func (r request) suggestGames(ctx context.Context, typed string) (choices []*discordgo.ApplicationCommandOptionChoice) {
	history, err := r.Standings.History(ctx, r.who, "", 0, suggestedGames)
	r.warn(ctx, "listing games", err)
	for _, game := range history.Games {
		if choice := r.reader.GameChoice(game); words.Suggests(choice.Name, typed) {
			choices = append(choices, choice)
		}
	}
	return choices
}

func reviewButtons() []tapHandler { return on(page(request.tapReview)) }

package app

import (
	"context"
	"strconv"
	"strings"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/store"
)

// suggestedGames is as many as Discord lists.
const suggestedGames = 25

// withTypedGame answers about the finished game that the command names.
func (r request) withTypedGame(ctx context.Context, answer func(context.Context, *store.Game)) {
	typed := strings.TrimSpace(r.Options.String("game"))
	id, err := strconv.ParseUint(strings.TrimPrefix(typed, "#"), 10, 64)
	if typed != "" && (err != nil || id == 0) {
		r.reply(ctx, r.reader.Notice("review.not_a_number"))
		return
	}
	r.withFinishedGame(ctx, store.GameID(id), answer)
}

func (r request) withFinishedGame(ctx context.Context, id store.GameID, answer func(context.Context, *store.Game)) {
	game, err := r.arena.Finished(ctx, r.who, id)
	switch {
	case err != nil:
		r.refuse(ctx, nil, err)
	case len(game.Match.Moves()) == 0:
		r.reply(ctx, r.reader.Notice("review.no_moves"))
	default:
		answer(ctx, game)
	}
}

func (r request) review(ctx context.Context, game *store.Game) {
	r.reply(ctx, r.reader.Review(game, r.analyst.Open(ctx, game)))
}

func (r request) reviewButton(ctx context.Context, id view.ButtonID) {
	r.withFinishedGame(ctx, id.Game, func(ctx context.Context, game *store.Game) {
		switch id.Name {
		case "":
			r.review(ctx, game)
		case view.ToDeciding:
			r.privately(ctx, r.reader.Review(game, r.analyst.Open(ctx, game)))
		default:
			r.privately(ctx, r.reader.ReviewAt(game, r.analyst.At(ctx, game, id.Step), id.Step))
		}
	})
}

func (r request) replay(ctx context.Context, game *store.Game) {
	public := r.reader
	public.Language = i18n.For(game.Language)
	r.reply(ctx, public.Replay(game))
}

// gameSuggestions lists the asker's latest games that fit what they have typed.
func (r request) gameSuggestions(ctx context.Context) []discord.Choice {
	history, err := r.arena.History(ctx, r.who, "", 0, suggestedGames)
	r.warn(ctx, "listing games", err)
	var choices []discord.Choice
	for _, game := range history.Games {
		if choice := r.reader.GameChoice(game); words.Suggests(choice.Name, r.Options.String("game")) {
			choices = append(choices, choice)
		}
	}
	return choices
}

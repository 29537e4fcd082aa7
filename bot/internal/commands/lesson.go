package commands

import (
	"context"
	"strconv"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/lesson"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

func (r request) help(ctx context.Context) error { return r.reply(ctx, r.reader.Help()) }

func (r request) tapHelp(ctx context.Context, _ button.Help) error { return r.help(ctx) }

// learn shows an exercise, or judges the answer that the button holds.
func (r request) learn(ctx context.Context, tapped button.Learn) error {
	exercise, found := lesson.Get(tapped.Topic)
	if found && tapped.Answer == "" {
		return r.privately(ctx, r.reader.Exercise(exercise))
	}
	if answer, err := strconv.Atoi(tapped.Answer); found && err == nil {
		if outcome, offered := exercise.Answer(answer); offered {
			return r.privately(ctx, r.reader.Answered(exercise, outcome))
		}
	}
	return button.ErrUnknown
}

func (r request) firstGame(ctx context.Context, _ button.FirstGame) error {
	return r.challenge(ctx, games.Challenge{Level: match.Easy, Setup: match.Setup{Rules: engine.Classic(), Coach: true}})
}

package app

import (
	"context"
	"strconv"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/lesson"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

// learn shows an exercise, or judges the answer that the button holds.
func (r request) learn(ctx context.Context, id view.ButtonID) {
	exercise, found := lesson.Get(lesson.Topic(id.Step))
	if found && id.Value == "" {
		r.privately(ctx, r.reader.Exercise(exercise))
		return
	}
	if answer, err := strconv.Atoi(id.Value); found && err == nil {
		if outcome, offered := exercise.Answer(answer); offered {
			r.privately(ctx, r.reader.Answered(exercise, outcome))
			return
		}
	}
	r.refuse(ctx, nil, view.ErrUnknownButton)
}

// firstGame ends the lesson with a game against the easy level.
func (r request) firstGame(ctx context.Context) {
	challenge := arena.Challenge{Level: match.Easy, Setup: match.Setup{Rules: engine.Classic()}}
	game, err := r.arena.Start(ctx, r.who, challenge)
	r.showNew(ctx, game, err)
}

package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
)

// answerCoach replaces the coach's question with what came of it.
func (r request) answerCoach(ctx context.Context, tapped button.Coach) error {
	if !r.MessagePrivate {
		return button.ErrUnknown
	}
	if tapped.Kind == "" {
		return r.rewrite(ctx, r.reader.Notice("coach.kept"))
	}
	action, err := tapped.Action()
	if err != nil {
		return err
	}
	game, err := r.Games.AnswerCoach(ctx, r.who, tapped.Game, tapped.Step, action)
	if err != nil {
		return r.rewrite(ctx, r.explain(ctx, err, game))
	}
	return r.answerAndShow(ctx, r.reader.Notice("coach.done"), game)
}

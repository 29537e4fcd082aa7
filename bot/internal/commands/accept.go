package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func (r request) accept(ctx context.Context) error { return r.answerChallenge(ctx, match.Accept) }

func (r request) decline(ctx context.Context) error { return r.answerChallenge(ctx, match.Decline) }

func (r request) answerChallenge(ctx context.Context, answer match.Kind) error {
	game, err := r.Games.Answer(ctx, r.who, store.UserID(r.Options.String("from")), answer)
	if err != nil {
		return gameError{err, game}
	}
	return r.showFresh(ctx, game)
}

package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
)

func (r request) review(ctx context.Context) error {
	game, err := r.typedGame(ctx)
	if err != nil {
		return err
	}
	return r.showReview(ctx, game, button.Review{To: button.ToOpen})
}

func (r request) tapReview(ctx context.Context, tapped button.Review) error {
	return r.tapReviewLine(ctx, button.ReviewLine{Review: tapped})
}

func (r request) tapReviewLine(ctx context.Context, tapped button.ReviewLine) error {
	game, err := r.finishedGame(ctx, tapped.Game, tapped.Line)
	if err != nil {
		return err
	}
	return r.showReview(ctx, game, tapped.Review)
}

func (r request) showReview(ctx context.Context, game view.Reviewed, target button.Review) error {
	switch target.To {
	case button.ToOpen:
		game.Review = r.Analyst.Open(ctx, game.Review)
		return r.reply(ctx, r.reader.Review(game))
	case button.ToDeciding:
		game.Review = r.Analyst.Open(ctx, game.Review)
		return r.privately(ctx, r.reader.Review(game))
	default:
		game.Review = r.Analyst.At(ctx, game.Review, target.Move)
		return r.privately(ctx, r.reader.ReviewAt(game, target.Move, target.To == button.ToSolution))
	}
}

func (r request) retryMove(ctx context.Context, tapped button.RetryMove) error {
	game, err := r.finishedGame(ctx, tapped.Game, tapped.Line)
	if err != nil {
		return err
	}
	if tapped.Move >= len(game.Moves) {
		return button.ErrUnknown
	}
	retry, err := r.Trainer.Retry(ctx, game.Moves[tapped.Move].From, tapped.Spots)
	if err != nil {
		return err
	}
	if err := r.guardIfChosen(ctx, game, retry.Position); err != nil {
		return err
	}
	return r.privately(ctx, r.reader.Retry(game, tapped.Move, retry))
}

func (r request) replay(ctx context.Context) error {
	game, err := r.typedGame(ctx)
	if err != nil {
		return err
	}
	return r.postReplay(ctx, game)
}

func (r request) tapReplay(ctx context.Context, tapped button.Replay) error {
	game, err := r.finishedGame(ctx, tapped.Game, "")
	if err != nil {
		return err
	}
	return r.postReplay(ctx, game)
}

func (r request) tapReplayLine(ctx context.Context, tapped button.ReplayLine) error {
	game, err := r.finishedGame(ctx, 0, tapped.Line)
	if err != nil {
		return err
	}
	return r.postReplay(ctx, game)
}

func (r request) postReplay(ctx context.Context, game view.Reviewed) error {
	public := r.reader
	if game.Stored != nil {
		public.Language = i18n.For(game.Stored.Language)
	}
	return r.reply(ctx, public.Replay(game))
}

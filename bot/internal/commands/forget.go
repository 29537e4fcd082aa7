package commands

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/button"
)

func (r request) askForget(ctx context.Context) error { return r.reply(ctx, r.reader.AskForget()) }

func (r request) forget(ctx context.Context, tapped button.Forget) error {
	if !r.MessagePrivate {
		return button.ErrUnknown
	} else if tapped.Answer != button.Confirmed {
		return r.rewrite(ctx, r.reader.Notice("forget.kept"))
	}
	switch stored, err := r.Eraser.Forget(ctx, r.who.User); {
	case err == nil:
		return r.rewrite(ctx, r.reader.Notice("forget.done"))
	case stored:
		r.warn(ctx, "forgetting someone", err)
		return r.rewrite(ctx, r.reader.Notice("forget.later"))
	default:
		return err
	}
}

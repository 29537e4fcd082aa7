package app

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/view"
)

// forget takes the answer to /quarto forget.
func (r request) forget(ctx context.Context, id view.ButtonID) {
	if id.Name != view.Confirmed {
		r.rewrite(ctx, r.reader.Notice("forget.kept"))
		return
	}
	switch stored, err := r.eraser.Forget(ctx, r.who.User); {
	case err == nil:
		r.rewrite(ctx, r.reader.Notice("forget.done"))
	case stored:
		r.warn(ctx, "forgetting someone", err)
		r.rewrite(ctx, r.reader.Notice("forget.later"))
	default:
		r.refuse(ctx, nil, err)
	}
}

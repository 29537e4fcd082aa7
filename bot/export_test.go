package bot

import (
	"context"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/app"
)

type Process = *app.App

func Open(ctx context.Context, config Config, clock clockwork.Clock, seed uint64) (Process, error) {
	return app.Open(ctx, config.forApp(), clock, seed)
}

package store

import (
	"context"
	"log/slog"
	"time"
)

const progressEvery = 2 * time.Second

type loggerKey struct{}

// WithLogger returns a context under which [Open] and [Import] log the progress
// of a migration or an import. They log nothing otherwise.
func WithLogger(ctx context.Context, logger *slog.Logger) context.Context {
	return context.WithValue(ctx, loggerKey{}, logger)
}

// progress tells the host that long work is going on.
type progress struct {
	logger *slog.Logger
	said   time.Time
}

func newProgress(ctx context.Context) *progress {
	logger, _ := ctx.Value(loggerKey{}).(*slog.Logger)
	if logger == nil {
		logger = slog.New(slog.DiscardHandler)
	}
	return &progress{logger, time.Now()}
}

func (p *progress) say(message string, details ...any) {
	p.said = time.Now()
	p.logger.Info(message, details...)
}

// report is say, unless something was said a moment ago.
func (p *progress) report(message string, details ...any) {
	if time.Since(p.said) >= progressEvery {
		p.say(message, details...)
	}
}

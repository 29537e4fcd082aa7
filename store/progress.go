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
	logged time.Time
}

func newProgress(ctx context.Context) *progress {
	logger, _ := ctx.Value(loggerKey{}).(*slog.Logger)
	if logger == nil {
		logger = slog.New(slog.DiscardHandler)
	}
	return &progress{logger, time.Now()}
}

func (p *progress) log(message string, details ...any) {
	p.logged = time.Now()
	p.logger.Info(message, details...)
}

// logSometimes logs unless a line was logged less than progressEvery ago.
func (p *progress) logSometimes(message string, details ...any) {
	if time.Since(p.logged) >= progressEvery {
		p.log(message, details...)
	}
}

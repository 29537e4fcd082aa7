package logs

import (
	"context"
	"log/slog"
)

// Failure warns that doing something failed, as in "welcoming a server failed". It logs
// nothing if err is nil, or if ctx has ended, since a shutdown cuts all work short.
func Failure(ctx context.Context, logger *slog.Logger, doing string, err error) {
	if err != nil && ctx.Err() == nil {
		logger.WarnContext(ctx, doing+" failed", "error", err)
	}
}

package discord

import (
	"context"
	"errors"
	"time"
)

func sleep(ctx context.Context, pause time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(pause):
		return nil
	}
}

// hasTime reports whether ctx will outlast a pause.
func hasTime(ctx context.Context, pause time.Duration) bool {
	deadline, limited := ctx.Deadline()
	return !limited || time.Until(deadline) > pause
}

// waitEnded is the error of a request whose context ended while a rate limit held it.
func waitEnded(ctx context.Context) error {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return ErrRateLimited
	}
	return ctx.Err()
}

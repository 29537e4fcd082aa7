package stopwatch_test

import (
	"context"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/stopwatch"
)

// answer runs a transaction twice, and goes on working after its answer.
func answer(t *testing.T, level slog.Level) string {
	var log strings.Builder
	synctest.Test(t, func(*testing.T) {
		logger := slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: level}))
		ctx := stopwatch.Start(context.Background(), logger, "7", time.Now().Add(-time.Millisecond).UTC())
		for range 2 {
			time.Sleep(2 * time.Millisecond)
			stopwatch.Lap(ctx, stopwatch.Change)
			time.Sleep(8 * time.Millisecond)
			stopwatch.Lap(ctx, stopwatch.Commit)
		}
		for range 2 {
			time.Sleep(32 * time.Millisecond)
			stopwatch.Finish(ctx)
		}
	})
	return log.String()
}

func TestThePhasesOfAnAnswerAddUpAndAreLoggedOnce(t *testing.T) {
	_, got, _ := strings.Cut(answer(t, slog.LevelDebug), "msg=")
	const want = "answered interaction=7 arrived=1999-12-31T23:59:59.999Z took=53ms queue=1ms read=0s writer=0s change=4ms commit=16ms draw=0s send=32ms\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNothingIsLoggedAtTheUsualLevel(t *testing.T) {
	if got := answer(t, slog.LevelInfo); got != "" {
		t.Errorf("got %q", got)
	}
}

package logs_test

import (
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/logs"
)

// output collects a log's lines.
type output chan string

func (o output) Write(line []byte) (int, error) {
	_, text, _ := strings.Cut(strings.TrimSpace(string(line)), "msg=")
	o <- text
	return len(line), nil
}

// gained checks the lines that were written since it was last called.
func (o output) gained(t *testing.T, want ...string) {
	t.Helper()
	synctest.Wait()
	var got []string
	for len(o) > 0 {
		got = append(got, <-o)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func start() (output, *slog.Logger, func()) {
	lines := make(output, 2000)
	logger, stop := logs.SumUpRepeats(slog.New(slog.NewTextHandler(lines, nil)))
	return lines, logger, stop
}

func TestAFloodIsSummedUpEachMinuteUntilItEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lines, logger, stop := start()
		defer stop()
		for game := range 1000 {
			logger.With("game", game).Warn("failed")
		}
		lines.gained(t, "failed game=0", "failed game=1", "failed game=2", "failed game=3", "failed game=4")
		time.Sleep(time.Minute)
		lines.gained(t, "failed game=999 repeats=995")

		logger.Warn("failed", "game", 7)
		logger.Warn("failed", "game", 8)
		lines.gained(t)
		time.Sleep(time.Minute)
		lines.gained(t, "failed game=8 repeats=2")

		time.Sleep(time.Minute)
		lines.gained(t)
		logger.Warn("failed")
		lines.gained(t, "failed")
	})
}

func TestAFloodHidesNoOtherMessageAndAStopLosesNoCount(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lines, logger, stop := start()
		for range 8 {
			logger.Error("failed")
		}
		lines.gained(t, slices.Repeat([]string{"failed"}, 5)...)
		logger.Error("other")
		for range 8 {
			logger.Info("news")
		}
		lines.gained(t, append([]string{"other"}, slices.Repeat([]string{"news"}, 8)...)...)

		stop()
		logger.Error("failed")
		time.Sleep(time.Hour)
		lines.gained(t, "failed repeats=3", "failed")
	})
}

// Package logs reports failures, and keeps one that repeats from flooding the log.
package logs

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

const (
	// shownInFull is how many records with one message pass before they are summed up.
	shownInFull  = 5
	summaryEvery = time.Minute
)

// SumUpRepeats returns a logger that lets the first few warnings or errors with
// one message through. After that it writes one a minute: the latest, with
// "repeats" set to how many it stands for. A minute with nothing to sum up
// starts the message afresh.
//
// stop writes the counts that are still owed. Later records all pass.
func SumUpRepeats(logger *slog.Logger) (summing *slog.Logger, stop func()) {
	shared := &counter{tallies: map[kind]*tally{}}
	return slog.New(handler{logger.Handler(), shared}), shared.stop
}

type handler struct {
	slog.Handler
	counter *counter
}

func (h handler) Handle(ctx context.Context, record slog.Record) error {
	if record.Level >= slog.LevelWarn && h.counter.holdBack(h.Handler, record) {
		return nil
	}
	return h.Handler.Handle(ctx, record)
}

func (h handler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return handler{h.Handler.WithAttrs(attrs), h.counter}
}

func (h handler) WithGroup(name string) slog.Handler {
	return handler{h.Handler.WithGroup(name), h.counter}
}

// counter is shared by a logger and all that are derived from it.
type counter struct {
	mu      sync.Mutex
	tallies map[kind]*tally
	stopped bool
}

type kind struct {
	level   slog.Level
	message string
}

type tally struct {
	shown, held int
	latest      slog.Record
	// output is the handler that latest was meant for, which has its logger's attributes.
	output slog.Handler
	timer  *time.Timer
}

// holdBack counts a record, and reports whether it is left to a summary.
func (c *counter) holdBack(output slog.Handler, record slog.Record) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.stopped {
		return false
	}
	key := kind{record.Level, record.Message}
	t := c.tallies[key]
	if t == nil {
		t = &tally{timer: time.AfterFunc(summaryEvery, func() { c.endMinute(key) })}
		c.tallies[key] = t
	}
	if t.shown < shownInFull {
		t.shown++
		return false
	}
	t.held++
	t.latest, t.output = record.Clone(), output
	return true
}

func (c *counter) endMinute(key kind) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if t := c.tallies[key]; t != nil && t.held > 0 {
		t.writeSummary()
		t.timer.Reset(summaryEvery)
	} else {
		delete(c.tallies, key)
	}
}

func (c *counter) stop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, t := range c.tallies {
		t.timer.Stop()
		if t.held > 0 {
			t.writeSummary()
		}
	}
	c.tallies, c.stopped = nil, true
}

func (t *tally) writeSummary() {
	t.latest.AddAttrs(slog.Int("repeats", t.held))
	_ = t.output.Handle(context.Background(), t.latest) // A log that fails has nowhere to say so.
	t.held = 0
}

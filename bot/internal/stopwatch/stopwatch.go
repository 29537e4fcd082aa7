// Package stopwatch logs where the time of an answer went. A stopwatch travels
// in the context of an interaction, and only while the log is at debug level.
// Without one, every function here does nothing.
package stopwatch

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// Phase is a part of the way from an interaction to its answer.
type Phase int

// The phases, in the order in which a move meets them.
const (
	// Queue is the wait for a handler to run.
	Queue Phase = iota
	// Read is the handler's work before it asks to write.
	Read
	// Writer is the wait for the store to begin the change.
	Writer
	// Change is the work inside the transaction.
	Change
	// Commit lasts until the change, and those grouped with it, are on disk.
	Commit
	// Draw is the making of the message and its picture.
	Draw
	// Send lasts until Discord has replied.
	Send
)

// Phases is the number of phases.
const Phases = Send + 1

// String is the phase's key in the log.
func (p Phase) String() string {
	return [Phases]string{"queue", "read", "writer", "change", "commit", "draw", "send"}[p]
}

type key struct{}

type stopwatch struct {
	logger      *slog.Logger
	interaction string
	arrived     time.Time

	mu       sync.Mutex
	latest   time.Time
	spent    [Phases]time.Duration
	finished bool
}

// Start times an interaction from its arrival. It is called as the handler
// begins, and counts the time until then as [Queue].
func Start(ctx context.Context, logger *slog.Logger, interaction string, arrived time.Time) context.Context {
	if !logger.Enabled(ctx, slog.LevelDebug) {
		return ctx
	}
	s := &stopwatch{logger: logger, interaction: interaction, arrived: arrived, latest: arrived}
	s.lap(Queue)
	return context.WithValue(ctx, key{}, s)
}

// Lap adds the time since the previous lap to a phase.
func Lap(ctx context.Context, phase Phase) {
	if s, running := ctx.Value(key{}).(*stopwatch); running {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.lap(phase)
	}
}

func (s *stopwatch) lap(phase Phase) {
	now := time.Now()
	s.spent[phase] += now.Sub(s.latest)
	s.latest = now
}

// Finish ends [Send], and logs the phases. Only the first call does, since
// nobody is waiting for what a handler does after its answer.
func Finish(ctx context.Context) {
	s, running := ctx.Value(key{}).(*stopwatch)
	if !running {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.finished {
		return
	}
	s.finished = true
	s.lap(Send)
	attributes := []slog.Attr{
		slog.String("interaction", s.interaction),
		// A log's handler would round a time to milliseconds.
		slog.String("arrived", s.arrived.Format(time.RFC3339Nano)),
		slog.Duration("took", s.latest.Sub(s.arrived)),
	}
	for phase := range Phases {
		attributes = append(attributes, slog.Duration(phase.String(), s.spent[phase]))
	}
	s.logger.LogAttrs(ctx, slog.LevelDebug, "answered", attributes...)
}

package arena

import (
	"context"
	"log/slog"
	"runtime/debug"
	"sync"

	"github.com/quarto-bot/quartobot/store"
)

// job names a piece of background work on a game.
type job struct {
	game store.GameID
	step int
}

// jobs runs background work, and never the same job twice at once.
type jobs struct {
	mu      sync.Mutex
	running map[job]bool
	group   sync.WaitGroup
}

func (j *jobs) start(ctx context.Context, logger *slog.Logger, name job, work func()) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.running[name] || ctx.Err() != nil {
		return
	}
	if j.running == nil {
		j.running = map[job]bool{}
	}
	j.running[name] = true
	j.group.Go(func() {
		defer j.finish(name)
		defer func() {
			if cause := recover(); cause != nil {
				logger.ErrorContext(ctx, "panic in a game's job", "game", name.game, "panic", cause, "stack", string(debug.Stack()))
			}
		}()
		work()
	})
}

func (j *jobs) finish(name job) {
	j.mu.Lock()
	defer j.mu.Unlock()
	delete(j.running, name)
}

func (j *jobs) count() int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return len(j.running)
}

// wait returns once all jobs have. Their context must have ended.
func (j *jobs) wait() {
	// A start that saw the context alive has joined the group once this is past.
	j.count()
	j.group.Wait()
}

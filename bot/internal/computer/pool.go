package computer

import (
	"context"
	"math/rand/v2"
	"runtime"

	"golang.org/x/sync/semaphore"

	"github.com/quarto-bot/quartobot/engine/match"
)

// Pool plays the computer's turns, a few at a time, first come first served.
type Pool struct {
	slots *semaphore.Weighted
}

// NewPool returns a pool that leaves a core to the players' taps, if it can.
func NewPool() *Pool {
	return &Pool{slots: semaphore.NewWeighted(int64(max(1, runtime.GOMAXPROCS(0)-1)))}
}

// Turn waits for a slot, and returns the computer's actions in m.
func (p *Pool) Turn(ctx context.Context, m match.Match, random *rand.Rand) ([]match.Action, error) {
	if err := p.slots.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer p.slots.Release(1)
	return Turn(ctx, m, m.Level, random)
}

package app

import (
	"context"
	"sync"

	"github.com/quarto-bot/quartobot/engine/solver"
)

// HoldSolver takes up the solver's spare time until it is released, as a crowd would. It is for tests.
func (b *App) HoldSolver(ctx context.Context) (release func()) {
	ctx, release = context.WithCancel(ctx)
	held := make(chan struct{})
	holding := sync.OnceFunc(func() { close(held) })
	go func() {
		defer holding()
		_ = b.computer.Background(ctx, func(ctx context.Context, _ *solver.Solver) error {
			holding()
			<-ctx.Done()
			return ctx.Err()
		})
	}()
	<-held
	return release
}

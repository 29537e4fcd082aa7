package analyst

import (
	"context"
	"runtime/debug"
	"time"

	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
)

const (
	// stint is how long a review holds the solver at a time. The solver's table keeps what it
	// found, so the next stint goes on from there.
	stint = 200 * time.Millisecond
	// After maxStints, a review gets no more time until someone looks at it again.
	maxStints = 150
)

// Run judges until ctx ends. The review that has had the least time goes next,
// so one game's slow opening holds up nobody's first screen.
func (a *Analyst) Run(ctx context.Context) {
	for ctx.Err() == nil {
		if s := a.next(); s != nil {
			a.work(ctx, s)
			continue
		}
		select {
		case <-a.asked:
		case <-ctx.Done():
		}
	}
}

func (a *Analyst) next() (neediest *study) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, s := range a.kept {
		if s.stints < maxStints && !s.review.Done() && (neediest == nil || s.stints < neediest.stints) {
			neediest = s
		}
	}
	if neediest != nil {
		neediest.stints++
	}
	return neediest
}

func (a *Analyst) work(ctx context.Context, s *study) {
	defer func() {
		if cause := recover(); cause != nil {
			a.logger.ErrorContext(ctx, "panic in a review", "game", s.game.line, "panic", cause, "stack", string(debug.Stack()))
			a.mu.Lock()
			defer a.mu.Unlock()
			s.stints = maxStints
		}
	}()
	r, _ := a.progress(s)
	a.background.judge(ctx, r, stint, func(r review.Review) { a.publish(s, r) })
}

// judge holds the solver for one stint, and reports the review after each new verdict.
func (background Background) judge(ctx context.Context, r review.Review, stint time.Duration, report func(review.Review)) {
	// The only errors are the ends of the stint and of ctx.
	_ = background(ctx, func(ctx context.Context, search *solver.Solver) (err error) {
		ctx, cancel := context.WithTimeout(ctx, stint)
		defer cancel()
		for !r.Done() {
			if r, err = r.Next(ctx, search); err != nil {
				return err
			}
			report(r)
		}
		return nil
	})
}

func (a *Analyst) publish(s *study, r review.Review) {
	a.mu.Lock()
	defer a.mu.Unlock()
	close(s.advanced)
	s.review, s.advanced = r, make(chan struct{})
}

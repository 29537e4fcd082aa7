// Package analyst works reviews out in the computer's spare time, and keeps the
// latest ones. It also grades players' recent games for their stats.
package analyst

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/wakeup"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
)

const (
	// maxKept bounds the reviews in memory. One takes a few kilobytes.
	maxKept = 256
	// patience is how long a screen waits for its verdict.
	patience = 1500 * time.Millisecond
	// chartPatience is how long a review's first screen waits for the other verdicts, which
	// its chart shows.
	chartPatience = 500 * time.Millisecond
)

// Background runs work when no live game needs the solver.
type Background func(ctx context.Context, work func(context.Context, *solver.Solver) error) error

// Analyst is safe for concurrent use. It judges nothing without [Analyst.Run].
type Analyst struct {
	background Background
	clock      clockwork.Clock
	logger     *slog.Logger
	asked      wakeup.Signal

	mu sync.Mutex
	// kept holds the studies in the order in which they were last looked at.
	kept []*study
}

// study is a review under way. The analyst's lock guards it.
type study struct {
	game   gameKey
	review review.Review
	// advanced is closed, and replaced, at each new verdict.
	advanced chan struct{}
	// stints counts the study's stints on the solver since someone last looked at it.
	stints int
}

// gameKey tells games apart by their moves, since a pasted game has no number.
type gameKey struct {
	line    string
	starter match.Seat
}

// New returns an analyst that has seen no game.
func New(background Background, clock clockwork.Clock, logger *slog.Logger) *Analyst {
	return &Analyst{background: background, clock: clock, logger: logger, asked: wakeup.New()}
}

// Open returns a game's review once its deciding move is known, or as far as it
// got in time. The game must have a move.
func (a *Analyst) Open(ctx context.Context, game review.Review) review.Review {
	s := a.study(game)
	a.await(ctx, s, chartPatience, review.Review.Done)
	return a.await(ctx, s, patience-chartPatience, func(r review.Review) bool {
		_, known := r.Deciding()
		return known
	})
}

// At is like Open, but waits for the verdicts on the turn that holds the move at index.
func (a *Analyst) At(ctx context.Context, game review.Review, index int) review.Review {
	turns := Turns(game)
	// Moves are judged from the last one back.
	first := turns[TurnOf(turns, index)].First
	return a.await(ctx, a.study(game), patience, func(r review.Review) bool { return r.Moves[first].Verdict != nil })
}

// study finds or starts a game's study, and puts it first in line.
func (a *Analyst) study(game review.Review) *study {
	key := gameKey{game.String(), game.Moves[0].Seat}
	a.mu.Lock()
	defer a.mu.Unlock()
	var s *study
	if i := slices.IndexFunc(a.kept, func(s *study) bool { return s.game == key }); i >= 0 {
		s = a.kept[i]
		a.kept = slices.Delete(a.kept, i, i+1)
	} else {
		s = &study{game: key, review: game, advanced: make(chan struct{})}
	}
	if len(a.kept) == maxKept {
		a.kept = slices.Delete(a.kept, 0, 1)
	}
	a.kept, s.stints = append(a.kept, s), 0
	a.asked.Send()
	return s
}

func (a *Analyst) await(ctx context.Context, s *study, limit time.Duration, ready func(review.Review) bool) review.Review {
	timer := a.clock.NewTimer(limit)
	defer timer.Stop()
	for {
		r, advanced := a.progress(s)
		if ready(r) {
			return r
		}
		select {
		case <-advanced:
		case <-timer.Chan():
			return r
		case <-ctx.Done():
			return r
		}
	}
}

func (a *Analyst) progress(s *study) (review.Review, <-chan struct{}) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return s.review, s.advanced
}

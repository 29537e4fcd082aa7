// Package schedule runs every timed job of a process, from one loop.
//
// A task is work that a stored record asks for, such as a game's deadline. It
// stays due until its job changes the record, so work that dies with the process
// is found again. A routine is work of the process itself, such as a backup.
package schedule

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/wakeup"
	"github.com/quarto-bot/quartobot/store"
)

// longestSleep bounds a sleep, since a timer doesn't notice when the wall clock jumps.
const longestSleep = 10 * time.Second

// Config is what a schedule runs on.
type Config struct {
	Store  *store.Store
	Clock  clockwork.Clock
	Logger *slog.Logger
	// Ready reports whether this process may run a server's tasks now. When the answer becomes
	// yes, [Schedule.Rewind] must follow.
	Ready func(store.ServerID) bool
	// Shared says that other processes write tasks too. Their commits don't wake this
	// schedule, so it polls the store.
	Shared bool
}

// Schedule is safe for concurrent use.
type Schedule struct {
	Config
	wake wakeup.Signal
	jobs sync.WaitGroup

	mu       sync.Mutex
	queues   []*queue
	routines []*Routine
	// busy counts the jobs and the reads of the store that are under way.
	busy int
}

// New returns a schedule with nothing to do, which hears of each task that the
// store commits. It must be called before the store is used concurrently.
func New(config Config) *Schedule {
	s := &Schedule{Config: config, wake: wakeup.New()}
	config.Store.OnTask = s.expect
	return s
}

// Run starts jobs as they come due, until ctx ends. It then waits for them.
func (s *Schedule) Run(ctx context.Context) {
	defer s.jobs.Wait()
	for ctx.Err() == nil {
		s.startRoutines(ctx)
		s.startTasks(ctx)
		s.sleep(ctx)
	}
}

func (s *Schedule) sleep(ctx context.Context) {
	s.mu.Lock()
	pause := s.untilDue()
	s.mu.Unlock()
	if pause <= 0 {
		return
	}
	timer := s.Clock.NewTimer(pause)
	defer timer.Stop()
	select {
	case <-s.wake:
	case <-timer.Chan():
	case <-ctx.Done():
	}
}

// untilDue returns how long the loop may sleep. The caller holds s.mu.
func (s *Schedule) untilDue() time.Duration {
	now, pause := s.Clock.Now(), longestSleep
	for _, q := range s.queues {
		pause = min(pause, q.readAt.Sub(now))
	}
	for _, r := range s.routines {
		if r.waiting() {
			pause = min(pause, r.due.Sub(now))
		}
	}
	return pause
}

// Idle reports whether nothing is due and nothing is under way. Tests ask it
// after they move the clock.
func (s *Schedule) Idle() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.untilDue() > 0 {
		return s.busy == 0
	}
	// If the clock jumped just as the loop fell asleep, its timer is set too late.
	s.wake.Send()
	return false
}

// start runs a job in the background, and then calls finish with the lock held.
// The caller holds s.mu.
func (s *Schedule) start(ctx context.Context, name string, job func() error, finish func(error)) {
	s.busy++
	s.jobs.Go(func() {
		err := withoutPanic(job)
		if err != nil && !errors.Is(err, ErrNotNow) && ctx.Err() == nil {
			s.Logger.ErrorContext(ctx, name+" failed, and will be tried again", "error", err)
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		finish(err)
		s.busy--
		s.wake.Send()
	})
}

func withoutPanic(job func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return job()
}

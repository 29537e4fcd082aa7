package computer

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// spare lends one slot of a pool for as long as no turn needs it. Turns never
// wait for it: they only interrupt its borrower.
type spare struct {
	queue *semaphore.Weighted

	mu sync.Mutex
	// idle is the number of slots, less the turns that run or wait.
	idle int
	// freed is closed when a slot becomes idle.
	freed     chan struct{}
	interrupt context.CancelFunc
}

func newSpare(slots int) *spare {
	return &spare{queue: semaphore.NewWeighted(1), idle: slots, freed: make(chan struct{}), interrupt: func() {}}
}

func (s *spare) addTurns(turns int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.idle -= turns; s.idle <= 0 {
		s.interrupt()
		return
	}
	close(s.freed)
	s.freed = make(chan struct{})
}

// run repeats work until it succeeds, or fails for a reason of its own.
func (s *spare) run(ctx context.Context, work func(context.Context) error) error {
	if err := s.queue.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.queue.Release(1)
	for ctx.Err() == nil {
		if again, err := s.try(ctx, work); !again {
			return err
		}
	}
	return ctx.Err()
}

// try runs work if a slot is idle, and otherwise waits for one.
func (s *spare) try(ctx context.Context, work func(context.Context) error) (again bool, err error) {
	lent, interrupt := context.WithCancel(ctx)
	defer interrupt()
	s.mu.Lock()
	idle, freed := s.idle > 0, s.freed
	s.interrupt = interrupt
	s.mu.Unlock()

	if !idle {
		select {
		case <-freed:
		case <-ctx.Done():
		}
		return true, nil
	}
	err = work(lent)
	return err != nil && lent.Err() != nil, err
}

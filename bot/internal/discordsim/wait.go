package discordsim

import (
	"context"
	"errors"
)

// ErrClosed ends a wait on a simulator that was closed.
var ErrClosed = errors.New("the Discord simulator is closed")

// Changed returns a channel that is closed at the next change of any state.
// Take it before reading the state, so that no change is missed.
func (s *Sim) Changed() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.changed
}

// WaitFor returns once done is true, asking again after each change. done may
// read the simulator.
func (s *Sim) WaitFor(ctx context.Context, done func() bool) error {
	for {
		s.mu.Lock()
		changed, closed := s.changed, s.closed
		s.mu.Unlock()
		if done() {
			return nil
		}
		if closed {
			return ErrClosed
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (s *Sim) unlockAndNotify() {
	close(s.changed)
	s.changed = make(chan struct{})
	s.mu.Unlock()
}

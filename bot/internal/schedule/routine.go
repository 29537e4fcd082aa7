package schedule

import (
	"context"
	"time"
)

// Never is the pause of a routine that only runs again at [Routine.RunSoon].
const Never time.Duration = -1

// afterPanic is the pause of a routine that panicked, and so returned no pause of its own.
const afterPanic = time.Minute

// Routine is a job of the process itself. It never runs twice at once.
type Routine struct {
	schedule *Schedule
	name     string
	run      func(context.Context) (time.Duration, error)

	// due is zero while no run is planned.
	due     time.Time
	running bool
}

// Repeat runs a job at once, and again after each pause that it returns. An error
// is logged under the name, such as "making a backup".
func (s *Schedule) Repeat(name string, run func(context.Context) (pause time.Duration, err error)) *Routine {
	r := &Routine{schedule: s, name: name, run: run}
	s.mu.Lock()
	s.routines = append(s.routines, r)
	s.mu.Unlock()
	r.RunSoon()
	return r
}

// RunSoon cuts the routine's pause short. If it is running, it runs once more.
func (r *Routine) RunSoon() {
	s := r.schedule
	s.mu.Lock()
	defer s.mu.Unlock()
	r.due = s.Clock.Now()
	s.wake.Send()
}

func (r *Routine) waiting() bool { return !r.running && !r.due.IsZero() }

func (s *Schedule) startRoutines(ctx context.Context) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.Clock.Now()
	for _, r := range s.routines {
		if !r.waiting() || r.due.After(now) {
			continue
		}
		r.due, r.running = time.Time{}, true
		pause := afterPanic
		s.start(ctx, r.name, func() (err error) {
			pause, err = r.run(ctx)
			return err
		}, func(error) {
			r.running = false
			if r.due.IsZero() && pause != Never {
				r.due = now.Add(pause)
			}
		})
	}
}

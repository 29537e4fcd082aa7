package schedule

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

const (
	// sharedPoll is how often the store is read for tasks that another process wrote.
	sharedPoll = 2 * time.Second
	// storePause keeps a failing store from being read in a tight loop.
	storePause = time.Second
)

// ErrNotNow is returned by a job to have its task put off, with nothing logged.
var ErrNotNow = errors.New("the task can't run yet")

// Worker runs the tasks of one kind.
type Worker struct {
	Kind store.TaskKind
	// Name is for the log, such as "posting a daily puzzle".
	Name string
	// Run must move the task's due time, or fail. It may be given a task that was
	// done a moment ago, so it checks the record again.
	Run func(context.Context, store.Task) error
	// AtOnce bounds the jobs under way, and PerServer those of one server.
	AtOnce, PerServer int
	// Retry is how long a task that failed is put off. No other task waits for it.
	Retry time.Duration
}

// Add starts running the tasks of a kind, beginning with those that are overdue.
func (s *Schedule) Add(worker Worker) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queues = append(s.queues, newQueue(worker))
	s.wake.Send()
}

// Rewind has every overdue task looked at again, those that were put off too.
func (s *Schedule) Rewind() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, q := range s.queues {
		q.expect(longAgo)
		clear(q.putOff)
	}
	s.wake.Send()
}

// expect is told of each task that is committed. It costs a read of the store only
// once that task is due.
func (s *Schedule) expect(task store.Task) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, q := range s.queues {
		if q.Kind == task.Kind && q.expect(task.Due) {
			s.wake.Send()
		}
	}
}

func (s *Schedule) startTasks(ctx context.Context) {
	s.mu.Lock()
	queues := slices.Clone(s.queues)
	s.busy++
	s.mu.Unlock()
	for _, q := range queues {
		if err := s.startQueue(ctx, q); err != nil && ctx.Err() == nil {
			s.Logger.ErrorContext(ctx, "reading the due tasks failed", "error", err)
		}
	}
	s.mu.Lock()
	s.busy--
	s.mu.Unlock()
}

// startQueue reads a queue if it is time to, and starts what there is room for.
func (s *Schedule) startQueue(ctx context.Context, q *queue) error {
	now, poll := s.Clock.Now(), longestSleep
	if s.Shared {
		poll = sharedPoll
	}
	s.mu.Lock()
	r := q.beginReading(now, poll)
	s.mu.Unlock()
	if r == nil {
		return nil
	}

	err := s.Store.View(ctx, func(tx *store.Tx) error {
		r.read(tx.Tasks(q.Kind, r.from), s.Ready)
		return nil
	})

	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		q.keepFrom(r.from)
		q.readAt = now.Add(storePause)
		return err
	}
	for _, task := range q.endReading(r) {
		s.start(ctx, q.Name, func() error { return q.Run(ctx, task) }, func(err error) { q.finish(task, err, s.Clock.Now()) })
	}
	return nil
}

// Earliest ignores zero times, and returns one if there is no other.
func Earliest(times ...time.Time) time.Time {
	if times = slices.DeleteFunc(times, time.Time.IsZero); len(times) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(times, time.Time.Compare)
}

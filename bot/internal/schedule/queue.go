package schedule

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

// The store also holds the overdue tasks of shards that this process doesn't
// serve, and there can be many. To pass over them, a reading starts lateWrite ago,
// or at this process's oldest unfinished task. One in each fullReading starts at
// the beginning, in case another process wrote a task that was already older.
const (
	lateWrite   = 15 * time.Second
	fullReading = 10 * time.Minute
)

// candidatesPerJob bounds how many overdue tasks a reading chooses from.
const candidatesPerJob = 8

// longAgo is before every due time.
var longAgo = time.Unix(0, 0)

// queue is what is known of one kind of task. The schedule's lock guards it.
type queue struct {
	Worker
	// readAt is when to read the store next, and from is the due time to start at.
	readAt, from time.Time
	readWhole    time.Time
	running      map[store.Task]bool
	// putOff holds when each task that failed may run again.
	putOff map[store.Task]time.Time
}

func newQueue(worker Worker) *queue {
	return &queue{Worker: worker, readAt: longAgo, from: longAgo, running: map[store.Task]bool{}, putOff: map[store.Task]time.Time{}}
}

// expect plans a reading that finds a task at due, and reports whether that is
// sooner than the one planned.
func (q *queue) expect(due time.Time) (sooner bool) {
	q.keepFrom(due)
	if sooner = due.Before(q.readAt); sooner {
		q.readAt = due
	}
	return sooner
}

func (q *queue) keepFrom(due time.Time) {
	if due.Before(q.from) {
		q.from = due
	}
}

// beginReading returns nil if it isn't time. It plans the next reading first, so
// that a task which is committed during this one can bring it forward.
func (q *queue) beginReading(now time.Time, poll time.Duration) *reading {
	if q.readAt.After(now) {
		return nil
	}
	q.keepFrom(now.Add(-lateWrite))
	if now.Sub(q.readWhole) >= fullReading {
		q.from, q.readWhole = longAgo, now
	}
	maps.DeleteFunc(q.putOff, func(_ store.Task, until time.Time) bool { return !until.After(now) })
	r := &reading{Worker: q.Worker, now: now, from: q.from, until: now.Add(poll), running: maps.Clone(q.running), putOff: maps.Clone(q.putOff)}
	q.readAt, q.from = r.until, now.Add(-lateWrite)
	return r
}

// endReading returns the tasks to start. The servers with the fewest jobs go
// first, so that one server's backlog delays no other.
func (q *queue) endReading(r *reading) (chosen []store.Task) {
	q.expect(r.next)
	q.keepFrom(r.oldest)
	for _, until := range q.putOff {
		q.expect(until)
	}
	slices.SortStableFunc(r.candidates, func(a, b candidate) int { return cmp.Compare(a.ahead, b.ahead) })
	for _, c := range r.candidates[:min(len(r.candidates), q.AtOnce-len(q.running))] {
		q.running[c.Task] = true
		chosen = append(chosen, c.Task)
	}
	return chosen
}

// finish notes the end of a job, and plans a reading at once, since
// another task may have been waiting for this one's place.
func (q *queue) finish(task store.Task, err error, now time.Time) {
	delete(q.running, task)
	if err != nil {
		q.putOff[task] = now.Add(q.Retry)
	}
	q.expect(now)
}

// reading is one pass over a queue's stored tasks. It holds copies, since it runs
// without the schedule's lock.
type reading struct {
	Worker
	now, from, until time.Time
	running          map[store.Task]bool
	putOff           map[store.Task]time.Time

	candidates []candidate
	// oldest is the earliest due time among this process's tasks, and next the earliest after now.
	oldest, next time.Time
}

// candidate is a task that may start. ahead counts its server's tasks that are running, or
// that come before it.
type candidate struct {
	store.Task
	ahead int
}

func (r *reading) read(tasks iter.Seq[store.Task], ready func(store.ServerID) bool) {
	r.candidates, r.oldest, r.next = nil, r.now, r.until
	perServer := map[store.ServerID]int{}
	for task := range r.running {
		perServer[task.Server]++
	}
	for task := range tasks {
		switch {
		case task.Due.After(r.until), len(r.candidates) == candidatesPerJob*r.AtOnce:
			return
		case !ready(task.Server):
			continue
		case task.Due.After(r.now):
			r.next = task.Due
			return
		case task.Due.Before(r.oldest):
			r.oldest = task.Due
		}
		if _, failed := r.putOff[task]; !failed && !r.running[task] && perServer[task.Server] < r.PerServer {
			r.candidates = append(r.candidates, candidate{task, perServer[task.Server]})
			perServer[task.Server]++
		}
	}
}

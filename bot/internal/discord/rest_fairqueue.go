package discord

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// fairQueue shares a rate between servers. Each server has its own queue, and the
// queues are served in a round robin. So a server alone gets the whole rate, and a
// long queue delays another server's request by one request only.
type fairQueue struct {
	limiter *rate.Limiter

	mu sync.Mutex
	// queues holds the requests that wait, by server. Closing a request's channel lets it go.
	queues map[string][]chan struct{}
	// order lists the servers in queues, starting with the next to be served.
	order   []string
	serving bool
}

func newFairQueue(perSecond float64, burst int) *fairQueue {
	return &fairQueue{limiter: rate.NewLimiter(rate.Limit(perSecond), burst), queues: map[string][]chan struct{}{}}
}

// wait returns once a request for the server may go. It fails at once with
// [ErrRateLimited] if the requests ahead of it would take longer than maxWait,
// which bounds every queue.
func (q *fairQueue) wait(ctx context.Context, server string, maxWait time.Duration) error {
	ticket, err := q.join(server, maxWait)
	if ticket == nil {
		return err
	}
	select {
	case <-ticket:
		return nil
	case <-ctx.Done():
		q.leave(server, ticket)
		return waitEnded(ctx)
	}
}

// join returns no ticket if the request may go at once.
func (q *fairQueue) join(server string, maxWait time.Duration) (ticket chan struct{}, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.serving && q.limiter.Allow() {
		return nil, nil
	}
	// Every server is served once for each place in this one's queue.
	place, ahead := len(q.queues[server])+1, 0
	for _, queue := range q.queues {
		ahead += min(len(queue), place)
	}
	if seconds(float64(ahead)/float64(q.limiter.Limit())) > maxWait {
		return nil, ErrRateLimited
	}
	if place == 1 {
		q.order = append(q.order, server)
	}
	ticket = make(chan struct{})
	q.queues[server] = append(q.queues[server], ticket)
	if !q.serving {
		q.serving = true
		q.scheduleNext()
	}
	return ticket, nil
}

func (q *fairQueue) leave(server string, ticket chan struct{}) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.queues[server] = slices.DeleteFunc(q.queues[server], func(other chan struct{}) bool { return other == ticket })
	if len(q.queues[server]) == 0 {
		delete(q.queues, server)
		q.order = slices.DeleteFunc(q.order, func(other string) bool { return other == server })
	}
}

func (q *fairQueue) scheduleNext() { time.AfterFunc(q.limiter.Reserve().Delay(), q.serveNext) }

// serveNext lets the next server's oldest request go, and sends that server to the back.
func (q *fairQueue) serveNext() {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.order) > 0 {
		server := q.order[0]
		queue := q.queues[server]
		close(queue[0])
		q.order = q.order[1:]
		if len(queue) > 1 {
			q.queues[server], q.order = queue[1:], append(q.order, server)
		} else {
			delete(q.queues, server)
		}
	}
	if q.serving = len(q.order) > 0; q.serving {
		q.scheduleNext()
	}
}

package games

import (
	"context"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/store"
)

// Counting reads the index of due times, so a count is kept for a while, and for
// as long as no game is written.
const (
	liveCountLife    = time.Minute
	backlogCountLife = 5 * time.Second
)

// count is the latest result of [Service.recount], with the time and the number of writes that it saw.
type count struct {
	mu     sync.Mutex
	value  int
	at     time.Time
	writes uint64
}

// CountLive returns how many of this process's games were live, at most a minute ago.
func (s *Service) CountLive(ctx context.Context) (int, error) {
	return s.recount(ctx, &s.live, liveCountLife, time.Time{}, func(t store.Timer) bool { return t.Live })
}

// CountBacklog returns how many of this process's boards are not known to show their game.
func (s *Service) CountBacklog(ctx context.Context) (int, error) {
	// No repaint is set further ahead than a lease.
	return s.recount(ctx, &s.backlog, backlogCountLife, s.Clock.Now().Add(2*delivery.Lease), func(t store.Timer) bool { return t.Repaint })
}

// recount looks no further than until, unless that is zero.
func (s *Service) recount(ctx context.Context, c *count, life time.Duration, until time.Time, counts func(store.Timer) bool) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now, writes := s.Clock.Now(), s.writes.Load()
	if !c.at.IsZero() && (writes == c.writes || now.Sub(c.at) < life) {
		return c.value, nil
	}
	var value int
	err := s.Store.View(ctx, func(tx *store.Tx) error {
		value = 0
		for timer := range tx.Timers(time.Time{}) {
			if passed(until, timer.Due) {
				break
			} else if counts(timer) && s.Shards.Owns(string(timer.Server)) {
				value++
			}
		}
		return nil
	})
	if err == nil {
		c.value, c.at, c.writes = value, now, writes
	}
	return value, err
}

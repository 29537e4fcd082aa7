// Package fleet keeps the processes that share a database out of each other's way:
// each shard is run by one of them, and they connect to Discord one at a time.
package fleet

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/store"
)

// The lease is timed by the database, so these run on the real clock.
const (
	// renewEvery lets several renewals fail before the lease's 15 seconds are over.
	renewEvery = 3 * time.Second
	// askEvery is how often a waiting process asks for its shards.
	askEvery = 500 * time.Millisecond
	// remindEvery is how often it says in the log that it is waiting.
	remindEvery = time.Minute
)

// Member is this process, among those that share Store.
type Member struct {
	Store  *store.Store
	Shards shard.Set
	Logger *slog.Logger

	waiting atomic.Bool
}

// Waiting reports whether another process has some of this one's shards.
func (m *Member) Waiting() bool { return m.waiting.Load() }

// Run waits until no other process has any of the shards, and then calls play.
// If another process takes them over, it ends play's context and says so in its
// error. Closing the store gives the shards up.
func (m *Member) Run(ctx context.Context, play func(context.Context) error) error {
	if !m.awaitShards(ctx) {
		return nil
	}
	playing, stop := context.WithCancel(ctx)
	var lost error
	var renewing sync.WaitGroup
	renewing.Go(func() {
		defer stop()
		lost = m.keepShards(playing)
	})
	err := play(playing)
	stop()
	renewing.Wait()
	return errors.Join(err, lost)
}

func (m *Member) holdLease(ctx context.Context) error {
	host, _ := os.Hostname()
	return m.Store.HoldLease(ctx, store.Lease{
		Holder: fmt.Sprintf("process %d on %s", os.Getpid(), host),
		Claim:  m.Shards.String(),
		Conflicts: func(claim string) bool {
			// A claim that can't be read is the zero Set, which overlaps every other.
			theirs, _ := shard.Parse(claim)
			return m.Shards.Overlaps(theirs)
		},
	})
}

// awaitShards returns false if ctx ends first.
func (m *Member) awaitShards(ctx context.Context) bool {
	defer m.waiting.Store(false)
	for reminded := (time.Time{}); ctx.Err() == nil; sleep(ctx, askEvery) {
		switch err := m.holdLease(ctx); {
		case err == nil:
			if m.Waiting() {
				m.Logger.InfoContext(ctx, "this process's shards are free now")
			}
			return true
		case errors.Is(err, store.ErrLeased):
			m.waiting.Store(true)
			if time.Since(reminded) >= remindEvery {
				reminded = time.Now()
				m.Logger.WarnContext(ctx, "waiting for shards that another process runs: stop it, or give each its own QUARTO_SHARDS; "+
					"if it crashed, they are free within 15 seconds", "shards", m.Shards.String(), "reason", err)
			}
		default:
			m.Logger.WarnContext(ctx, "claiming this process's shards failed", "error", err)
			m.awaitDatabase(ctx)
		}
	}
	return false
}

// awaitDatabase returns once the database is back, and a process that has the
// shards has had time to renew the lease that ran out while it was away.
func (m *Member) awaitDatabase(ctx context.Context) {
	for ctx.Err() == nil && m.Store.View(ctx, func(*store.Tx) error { return nil }) != nil {
		sleep(ctx, askEvery)
	}
	sleep(ctx, 2*renewEvery)
}

// keepShards renews the lease until ctx ends, or another process has taken over.
func (m *Member) keepShards(ctx context.Context) error {
	for sleep(ctx, renewEvery); ctx.Err() == nil; sleep(ctx, renewEvery) {
		if err := m.holdLease(ctx); errors.Is(err, store.ErrLeased) {
			return fmt.Errorf("this process lost its shards while it was frozen or cut off from the database, and %w: "+
				"start it again, and it waits until they are free", err)
		} else if err != nil {
			m.Logger.WarnContext(ctx, "renewing the lease on this process's shards failed", "error", err)
		}
	}
	return nil
}

func sleep(ctx context.Context, duration time.Duration) {
	select {
	case <-time.After(duration):
	case <-ctx.Done():
	}
}

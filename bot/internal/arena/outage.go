package arena

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// heartbeat is how often being connected is written down. After a crash, an
// outage can look that much longer than it was.
const heartbeat = 30 * time.Second

// proofLife is how long a proof of being reachable is good for.
const proofLife = time.Second

type connection struct {
	mu     sync.Mutex
	up     bool
	uptime store.Uptime
	// unwritable is when the disk began to refuse writes, if it still does.
	unwritable time.Time
	// servers holds the end of a server's own outage, or zero while it lasts.
	servers map[store.ServerID]time.Time

	// These belong to the due loop.
	saved  store.Uptime
	proven time.Time
}

// Connected says that players can reach the bot, which ends an outage.
func (a *Arena) Connected() {
	defer a.nudge()
	c, now := &a.connection, a.Clock.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.up && now.Sub(c.uptime.Heard) > match.LongOutage {
		c.uptime.Restarted = now
	}
	c.up, c.uptime.Heard, c.uptime.Resumed = true, now, now
}

// Disconnected says that players haven't reached the bot for the length of
// silence. No deadline is judged until it is connected again.
func (a *Arena) Disconnected(silence time.Duration) {
	c := &a.connection
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.up {
		c.up, c.uptime.Heard = false, a.Clock.Now().Add(-silence)
	}
}

// IsConnected reports whether players can reach the bot, as far as is known.
func (a *Arena) IsConnected() bool { return a.connection.isUp() }

// noteWrite counts a disk that refuses writes as an outage, since nobody can move.
func (a *Arena) noteWrite(err error) {
	c, now := &a.connection, a.Clock.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil {
		c.unwritable = time.Time{}
	} else if errors.Is(err, store.ErrUnwritable) {
		c.unwritable, c.uptime.Resumed = cmp.Or(c.unwritable, now), now
		if now.Sub(c.unwritable) > match.LongOutage {
			c.uptime.Restarted = now
		}
	}
}

// ServerAvailable says whether a server's players can reach the bot.
func (a *Arena) ServerAvailable(server store.ServerID, available bool) {
	c := &a.connection
	c.mu.Lock()
	defer c.mu.Unlock()
	if !available {
		c.servers[server] = time.Time{}
	} else if resumed, known := c.servers[server]; known && resumed.IsZero() {
		c.servers[server] = a.Clock.Now()
	}
}

func (c *connection) isAway(server store.ServerID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	resumed, known := c.servers[server]
	return known && resumed.IsZero()
}

// proveReachable comes before judging any deadline, since a silent connection
// looks up until its next heartbeat is missed.
func (a *Arena) proveReachable(ctx context.Context) bool {
	c := &a.connection
	// By the wall clock, since the monotonic one stops while the host sleeps.
	if a.Reachable == nil || a.Clock.Now().Round(0).Sub(c.proven).Abs() < proofLife {
		return true
	}
	if !a.Reachable(ctx) {
		return false
	}
	c.proven = a.Clock.Now()
	return true
}

func (c *connection) isUp() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.up
}

// makeUpForOutages gives a game its lost time when it is next touched, so that
// reconnecting costs the same however many games are live.
func (a *Arena) makeUpForOutages(c *change) {
	a.connection.mu.Lock()
	uptime, serverResumed := a.connection.uptime, a.connection.servers[c.Server]
	a.connection.mu.Unlock()
	c.Match = c.Match.AfterOutage(uptime.Restarted, true).AfterOutage(uptime.Resumed, false).AfterOutage(serverResumed, false)
}

// saveUptime writes the uptime if it has changed, or if a heartbeat is due.
func (a *Arena) saveUptime(ctx context.Context) error {
	c, now := &a.connection, a.Clock.Now()
	c.mu.Lock()
	if c.up && now.Sub(c.uptime.Heard) >= heartbeat {
		c.uptime.Heard = now
	}
	uptime := c.uptime
	c.mu.Unlock()
	if uptime == c.saved {
		return nil
	}
	err := a.Store.Update(ctx, func(tx *store.Tx) error { return tx.SaveUptime(uptime) })
	if a.noteWrite(err); err != nil {
		return err
	}
	c.saved = uptime
	return nil
}

func (a *Arena) saveLastUptime(ctx context.Context) {
	a.Disconnected(0)
	if err := a.saveUptime(context.WithoutCancel(ctx)); err != nil {
		a.Logger.WarnContext(ctx, "recording the time of the stop failed", "error", err)
	}
}

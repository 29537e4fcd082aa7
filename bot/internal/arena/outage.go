package arena

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// heartbeat is how often being connected is written down. After a crash, an
// outage can look that much longer than it was.
const heartbeat = 30 * time.Second

// proofLife is how long a proof of being reachable is good for.
const proofLife = time.Second

type connection struct {
	mu sync.Mutex
	// count is the number of shards, as of the latest to connect.
	count  int
	shards map[shard.Shard]*link
	// unwritable is when the disk began to refuse writes, if it still does.
	unwritable time.Time
	// servers holds the end of a server's own outage, or zero while it lasts.
	servers map[store.ServerID]time.Time
}

// link is how one shard has fared.
type link struct {
	// mine says that this process has connected it.
	mine, up      bool
	uptime, saved store.Uptime
	proven        time.Time
}

func (c *connection) load(uptimes []store.Uptime) {
	c.count, c.shards, c.servers = 1, map[shard.Shard]*link{}, map[store.ServerID]time.Time{}
	for _, uptime := range uptimes {
		c.shards[shard.Shard{Index: uptime.Shard, Count: uptime.Shards}] = &link{uptime: uptime, saved: uptime}
	}
}

// linkOf is nil unless this process has connected the server's shard.
func (c *connection) linkOf(server store.ServerID) *link {
	if l := c.shards[shard.Of(server, c.count)]; l != nil && l.mine {
		return l
	}
	return nil
}

// Connected says that a shard's players can reach the bot, which ends an outage.
// With a new number of shards nothing was heard before, so every clock restarts.
func (a *Arena) Connected(s shard.Shard) {
	defer a.alarm.rewind()
	c, now := &a.connection, a.Clock.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	l := cmp.Or(c.shards[s], &link{uptime: store.Uptime{Shard: s.Index, Shards: s.Count}})
	if !l.up && now.Sub(l.uptime.Heard) > match.LongOutage {
		l.uptime.Restarted = now
	}
	l.mine, l.up, l.uptime.Heard, l.uptime.Resumed = true, true, now, now
	c.count, c.shards[s] = s.Count, l
}

// Disconnected says that a shard's players haven't reached the bot for the length
// of silence. None of its deadlines is judged until it is connected again.
func (a *Arena) Disconnected(s shard.Shard, silence time.Duration) {
	c := &a.connection
	c.mu.Lock()
	defer c.mu.Unlock()
	if l := c.shards[s]; l != nil && l.up {
		l.up, l.uptime.Heard = false, a.Clock.Now().Add(-silence)
	}
}

// Serves reports whether this process has a server's shard connected, as far as is known.
func (a *Arena) Serves(server store.ServerID) bool {
	c := &a.connection
	c.mu.Lock()
	defer c.mu.Unlock()
	l := c.linkOf(server)
	return l != nil && l.up
}

// Writable reports whether the latest write got through to the database.
func (a *Arena) Writable() bool {
	a.connection.mu.Lock()
	defer a.connection.mu.Unlock()
	return a.connection.unwritable.IsZero()
}

// noteWrite counts a database that refuses writes as an outage, since nobody can move.
func (a *Arena) noteWrite(err error) {
	c, now := &a.connection, a.Clock.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil {
		c.unwritable = time.Time{}
	} else if errors.Is(err, store.ErrUnwritable) {
		c.unwritable = cmp.Or(c.unwritable, now)
		for _, l := range c.shards {
			if l.uptime.Resumed = now; now.Sub(c.unwritable) > match.LongOutage {
				l.uptime.Restarted = now
			}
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

// proveReachable returns the timers whose shards answer. It comes before judging
// any deadline, since a silent connection looks up until its next heartbeat is missed.
func (a *Arena) proveReachable(ctx context.Context, due []store.Timer) []store.Timer {
	if a.Reachable == nil {
		return due
	}
	c := &a.connection
	// By the wall clock, since the monotonic one stops while the host sleeps.
	now := a.Clock.Now().Round(0)
	var probes sync.WaitGroup
	c.mu.Lock()
	count, answers := c.count, map[shard.Shard]bool{}
	for _, timer := range due {
		s := shard.Of(timer.Server, count)
		l := c.linkOf(timer.Server)
		if _, asked := answers[s]; asked || l == nil {
			continue
		}
		if answers[s] = now.Sub(l.proven).Abs() < proofLife; !answers[s] {
			probes.Go(func() {
				if a.Reachable(ctx, s) {
					c.mu.Lock()
					defer c.mu.Unlock()
					answers[s], l.proven = true, a.Clock.Now()
				}
			})
		}
	}
	c.mu.Unlock()
	probes.Wait()
	return slices.DeleteFunc(slices.Clone(due), func(timer store.Timer) bool { return !answers[shard.Of(timer.Server, count)] })
}

// makeUpForOutages gives a game its lost time when it is next touched, so that
// reconnecting costs the same however many games are live.
func (a *Arena) makeUpForOutages(c *change) {
	// Of another's shard nothing is known, so it may have been away until now.
	uptime := store.Uptime{Restarted: c.now}
	a.connection.mu.Lock()
	if l := a.connection.linkOf(c.Server); l != nil {
		uptime = l.uptime
	}
	serverResumed := a.connection.servers[c.Server]
	a.connection.mu.Unlock()
	c.Match = c.Match.AfterOutage(uptime.Restarted, true).AfterOutage(uptime.Resumed, false).AfterOutage(serverResumed, false)
}

// saveUptimes writes those that have changed, or whose heartbeat is due.
func (a *Arena) saveUptimes(ctx context.Context) error {
	c, now := &a.connection, a.Clock.Now()
	changed := map[*link]store.Uptime{}
	c.mu.Lock()
	for _, l := range c.shards {
		if l.up && now.Sub(l.uptime.Heard) >= heartbeat {
			l.uptime.Heard = now
		}
		if l.mine && l.uptime != l.saved {
			changed[l] = l.uptime
		}
	}
	c.mu.Unlock()
	if len(changed) == 0 {
		return nil
	}
	err := a.Store.Update(ctx, func(tx *store.Tx) (err error) {
		for _, uptime := range changed {
			err = errors.Join(err, tx.SaveUptime(uptime))
		}
		return err
	})
	if a.noteWrite(err); err != nil {
		return err
	}
	for l, uptime := range changed {
		l.saved = uptime // Only the due loop uses it.
	}
	return nil
}

func (a *Arena) saveLastUptimes(ctx context.Context) {
	a.connection.mu.Lock()
	shards := slices.Collect(maps.Keys(a.connection.shards))
	a.connection.mu.Unlock()
	for _, s := range shards {
		a.Disconnected(s, 0)
	}
	if err := a.saveUptimes(context.WithoutCancel(ctx)); err != nil {
		a.Logger.WarnContext(ctx, "recording the time of the stop failed", "error", err)
	}
}

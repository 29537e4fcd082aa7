package presence

import (
	"cmp"
	"context"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/store"
)

const (
	// heartbeat is how often being connected is written down. After a crash, an
	// outage can look that much longer than it was.
	heartbeat = 30 * time.Second
	// pingLife is how long a connection that answered is trusted.
	pingLife = time.Second
)

// connection is how one shard has fared.
type connection struct {
	// mine says that this process has connected the shard.
	mine, up      bool
	uptime, saved store.Uptime
	answered      time.Time
	outages       []Outage
}

// connectionOf is nil unless this process has connected the server's shard.
func (p *Presence) connectionOf(server store.ServerID) *connection {
	if c := p.shards[shard.Of(server, p.shardCount)]; c != nil && c.mine {
		return c
	}
	return nil
}

// Connected says that a shard's players can reach the bot, which ends an outage.
// If the number of shards has changed, no uptime is stored for it, so the outage counts as long.
func (p *Presence) Connected(s shard.Shard) {
	now := p.Clock.Now()
	p.mu.Lock()
	defer p.mu.Unlock()
	c := cmp.Or(p.shards[s], &connection{uptime: store.Uptime{Shard: s.Index, Shards: s.Count}})
	if c.up {
		c.uptime.Heard = now
	}
	c.resume(c.uptime.Heard, now)
	c.mine, c.up, c.uptime.Heard = true, true, now
	p.shardCount, p.shards[s] = s.Count, c
}

// Disconnected says that a shard lost its connection. The outage began silence ago, when
// the gateway was last heard.
func (p *Presence) Disconnected(s shard.Shard, silence time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if c := p.shards[s]; c != nil && c.up {
		c.up, c.uptime.Heard = false, p.Clock.Now().Add(-silence)
	}
}

// Reachable proves that a server's shard is connected right now. It is asked before
// a deadline is judged, since a dead connection looks fine until its next heartbeat.
func (p *Presence) Reachable(ctx context.Context, server store.ServerID) bool {
	p.mu.Lock()
	s, c := shard.Of(server, p.shardCount), p.connectionOf(server)
	// Round(0) compares by the wall clock, since the monotonic one stops while the host sleeps.
	trusted := c != nil && p.Clock.Now().Round(0).Sub(c.answered).Abs() < pingLife
	p.mu.Unlock()
	if c == nil || trusted {
		return trusted
	}
	answered, _, _ := p.pings.Do(s.String(), func() (any, error) {
		if !p.Ping(ctx, s) {
			return false, nil
		}
		p.mu.Lock()
		defer p.mu.Unlock()
		c.answered = p.Clock.Now()
		return true, nil
	})
	return answered.(bool)
}

// LoadUptimes reads what earlier processes saved. No shard may be connected yet.
func (p *Presence) LoadUptimes(ctx context.Context) error {
	var uptimes []store.Uptime
	err := p.Store.View(ctx, func(tx *store.Tx) (err error) {
		uptimes, err = tx.Uptimes()
		return err
	})
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, uptime := range uptimes {
		p.shards[shard.Shard{Index: uptime.Shard, Count: uptime.Shards}] = connectionAfter(uptime)
	}
	return err
}

// SaveUptimes writes down until when each shard was connected, so that the next
// process knows how long the outage was. It returns when to do so again.
func (p *Presence) SaveUptimes(ctx context.Context) (time.Duration, error) {
	now, changed := p.Clock.Now(), map[*connection]store.Uptime{}
	p.mu.Lock()
	for _, c := range p.shards {
		if c.up {
			c.uptime.Heard = now
		}
		uptime := c.uptime
		// While the store refuses moves, this small write can still succeed. It must not
		// tell the next process that players could move until now.
		if !p.storeFailed.IsZero() && p.storeFailed.Before(uptime.Heard) {
			uptime.Heard = p.storeFailed
		}
		if c.mine && uptime != c.saved {
			changed[c] = uptime
		}
	}
	p.mu.Unlock()
	if len(changed) == 0 {
		return heartbeat, nil
	}
	err := p.Store.Update(ctx, func(tx *store.Tx) error {
		for _, uptime := range changed {
			if err := tx.SaveUptime(uptime); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return heartbeat, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	for c, uptime := range changed {
		c.saved = uptime
	}
	return heartbeat, nil
}

// Package presence knows whether players can reach the bot: which shards are
// connected and since when, whether the store takes writes, and which servers
// have the bot. Games use it to give back the time that an outage took.
package presence

import (
	"context"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"golang.org/x/sync/singleflight"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Config is what a Presence runs on.
type Config struct {
	Store *store.Store
	Clock clockwork.Clock
	// Ping reports whether a shard's connection answers right now. If it doesn't,
	// [Presence.Disconnected] must follow.
	Ping func(context.Context, shard.Shard) bool
}

// Presence is safe for concurrent use.
type Presence struct {
	Config
	Servers Servers
	pings   singleflight.Group

	mu sync.Mutex
	// shardCount is that of the latest shard to connect.
	shardCount int
	shards     map[shard.Shard]*connection
	// storeFailed is when the store began to refuse writes, or zero while it works.
	storeFailed time.Time
}

// New returns a Presence in which no shard is connected yet.
func New(ctx context.Context, config Config) (*Presence, error) {
	p := &Presence{Config: config, shardCount: 1, shards: map[shard.Shard]*connection{}}
	if p.Store.CheckSpace(ctx) != nil {
		p.storeFailed = p.Clock.Now()
	}
	return p, p.LoadUptimes(ctx)
}

// Ready reports whether a server's shard is connected here, and the store works.
// While it isn't, the server's timed work waits.
func (p *Presence) Ready(server store.ServerID) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	c := p.connectionOf(server)
	return c != nil && c.up && p.storeFailed.IsZero()
}

// Outage is a time during which a server's players couldn't move.
type Outage struct {
	// Ended is zero if there was no such outage. One that goes on ends now.
	Ended time.Time
	// Long says that it lasted more than [match.LongOutage].
	Long bool
}

// Outages returns the latest outages that a server's games may have been through.
// A game asks when it is next touched, so that reconnecting costs the same however
// many games are live.
func (p *Presence) Outages(server store.ServerID, now time.Time) []Outage {
	p.mu.Lock()
	defer p.mu.Unlock()
	c := p.connectionOf(server)
	if c == nil {
		// Nothing is known of another process's shard, so it may have been away until now.
		return []Outage{{Ended: now, Long: true}}
	}
	uptime := c.uptime
	if !p.storeFailed.IsZero() {
		uptime = resumed(uptime, p.storeFailed, now)
	}
	return []Outage{{Ended: uptime.Restarted, Long: true}, {Ended: uptime.Resumed}, {Ended: p.Servers.backSince(server)}}
}

// resumed returns uptime after an outage from began until now.
func resumed(uptime store.Uptime, began, now time.Time) store.Uptime {
	if uptime.Resumed = now; now.Sub(began) > match.LongOutage {
		uptime.Restarted = now
	}
	return uptime
}

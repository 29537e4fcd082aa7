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

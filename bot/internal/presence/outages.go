package presence

import (
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// keptOutages is how many of a shard's outages are remembered. A game with banks is
// touched within minutes, and any other needs only the latest.
const keptOutages = 8

// Outage is a time during which a server's players couldn't move.
type Outage struct {
	// Began is zero if it isn't known.
	Began, Ended time.Time
	// Long says that players may have left, so their clocks restart in full.
	Long bool
}

func outageOf(began, ended time.Time) Outage {
	return Outage{began, ended, ended.Sub(began) > match.LongOutage}
}

// Outages returns the latest outages that a server's games may have been through, in the
// order of their ends. One that is still going on is given now as its end.
// A game asks when it is next touched, so that
// reconnecting costs the same however many games are live.
func (p *Presence) Outages(server store.ServerID, now time.Time) []Outage {
	p.mu.Lock()
	defer p.mu.Unlock()
	c := p.connectionOf(server)
	if c == nil {
		// Nothing is known of another process's shard, so it may have been away until now.
		return []Outage{{Ended: now, Long: true}}
	}
	outages := append(slices.Clone(c.outages), Outage{Ended: c.uptime.Restarted, Long: true}, p.Servers.lastOutage(server))
	if !p.storeFailed.IsZero() {
		outages = append(outages, outageOf(p.storeFailed, now))
	}
	slices.SortStableFunc(outages, func(a, b Outage) int { return a.Ended.Compare(b.Ended) })
	return outages
}

// resume notes an outage from began until now.
func (c *connection) resume(began, now time.Time) {
	outage := outageOf(began, now)
	c.outages = append(c.outages[max(0, len(c.outages)+1-keptOutages):], outage)
	c.uptime.Interrupted, c.uptime.Resumed = began, now
	if outage.Long {
		c.uptime.Restarted = now
	}
}

// connectionAfter returns what a stored uptime says of a shard.
func connectionAfter(uptime store.Uptime) *connection {
	last := Outage{uptime.Interrupted, uptime.Resumed, uptime.Resumed.Equal(uptime.Restarted)}
	return &connection{uptime: uptime, saved: uptime, outages: []Outage{last}}
}

package discordsim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"
)

// shard is an index and a count.
type shard [2]uint64

func (h shard) valid() bool { return h[0] < h[1] }

// owns gives what belongs to no server to shard 0.
func (h shard) owns(guild ID) bool { return guild.number()>>snowflakeTimeShift%h[1] == h[0] }

// Sharding is what Discord asks of a large bot. The zero value suits a small one.
type Sharding struct {
	// Recommended is the number of shards to advise, and Required the least to accept.
	Recommended, Required int
	// Lanes is max_concurrency: a shard identifies in the lane of its index, modulo Lanes.
	Lanes int
	// IdentifyEvery is the least real time between two identifies in a lane.
	IdentifyEvery time.Duration
}

// SetSharding applies from the next identify on.
func (s *Sim) SetSharding(sharding Sharding) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sharding = sharding
}

// AddGuildOn is [Sim.AddGuild] for a server on the shard index of count.
func (s *Sim) AddGuildOn(index, count int, guild Guild) Guild {
	s.mu.Lock()
	for guild.ID = s.newID(); !(shard{uint64(index), uint64(count)}).owns(guild.ID); guild.ID = s.newID() {
		s.lastID += 1 << snowflakeTimeShift
	}
	s.mu.Unlock()
	return s.AddGuild(guild)
}

// Shards lists the sessions that are connected and not silent, as in "0/2".
func (s *Sim) Shards() (names []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, n := range slices.SortedFunc(maps.Values(s.sessions), func(a, b *session) int { return cmp.Compare(a.shard[0], b.shard[0]) }) {
		if n.socket != nil && !n.socket.silent {
			names = append(names, fmt.Sprintf("%d/%d", n.shard[0], n.shard[1]))
		}
	}
	return names
}

// RefuseShard cuts a shard's connection, and its attempts at another until admit.
func (s *Sim) RefuseShard(index int) (admit func()) {
	admit = s.RefuseReconnection(index)
	s.mu.Lock()
	defer s.unlockAndNotify()
	for _, n := range s.sessions {
		if n.shard[0] == uint64(index) {
			n.disconnect()
		}
	}
	return admit
}

// RefuseReconnection is [Sim.RefuseShard], but leaves the connection that the shard has.
func (s *Sim) RefuseReconnection(index int) (admit func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusedShards[uint64(index)] = true
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.refusedShards, uint64(index))
	}
}

// takeLane reports whether an identify comes long enough after its lane's last.
func (s *Sim) takeLane(h shard) bool {
	lane := h[0] % uint64(max(1, s.sharding.Lanes))
	if time.Since(s.identified[lane]) < s.sharding.IdentifyEvery {
		s.violations = appendRecent(s.violations, Violation{Route: RouteGatewayBot, Reason: "two identifies too close together"})
		return false
	}
	s.identified[lane] = time.Now()
	return true
}

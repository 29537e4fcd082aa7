package presence

import (
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/store"
)

// Membership says whether the bot is in a server.
type Membership int

// The memberships.
const (
	// Unknown is that of a server whose shard hasn't listed its servers to this process.
	Unknown Membership = iota
	Member
	NotMember
)

// Servers is what the gateway has said about servers. It is safe for concurrent use.
type Servers struct {
	mu sync.Mutex
	// members holds the servers of each shard that has listed them.
	members    map[int]map[store.ServerID]bool
	shardCount int
	changes    Changes
	// outages holds each server's latest outage of its own. It has no end while it lasts.
	outages map[store.ServerID]Outage
}

// Changes is what has happened to memberships.
type Changes struct {
	// Listed says that a shard has listed its servers, so any may have changed.
	Listed  bool
	Servers []store.ServerID
}

// List takes all the servers of a shard, at the start of its session.
func (s *Servers) List(of shard.Shard, servers []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.shardCount != of.Count {
		s.members, s.shardCount = map[int]map[store.ServerID]bool{}, of.Count
	}
	s.members[of.Index], s.changes.Listed = map[store.ServerID]bool{}, true
	for _, server := range servers {
		s.members[of.Index][store.ServerID(server)] = true
	}
}

// SetMember says that the bot is in a server or was removed, and reports whether that is news.
func (s *Servers) SetMember(server store.ServerID, member bool) (changed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	members := s.shardOf(server)
	if members == nil || members[server] == member {
		return false
	}
	if member {
		members[server] = true
	} else {
		delete(members, server)
	}
	s.changes.Servers = append(s.changes.Servers, server)
	return true
}

func (s *Servers) shardOf(server store.ServerID) map[store.ServerID]bool {
	return s.members[shard.Of(server, max(1, s.shardCount)).Index]
}

// Membership says whether the bot is in a server.
func (s *Servers) Membership(server store.ServerID) Membership {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch members := s.shardOf(server); {
	case members == nil:
		return Unknown
	case members[server]:
		return Member
	default:
		return NotMember
	}
}

// HasBot reports whether the bot can act in a place by itself, and not only in answer
// to a command. That is so in a direct message, but not in a server that has installed
// only the commands. An interaction doesn't tell, so the gateway's list of servers does.
func (s *Servers) HasBot(server store.ServerID) bool {
	return server == "" || s.Membership(server) != NotMember
}

// TakeChanges returns what has happened since it was last called.
func (s *Servers) TakeChanges() (changes Changes) {
	s.mu.Lock()
	defer s.mu.Unlock()
	changes, s.changes = s.changes, Changes{}
	return changes
}

// SetAvailable notes the start or the end of a server's own outage at Discord.
func (s *Servers) SetAvailable(server store.ServerID, available bool, now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.outages == nil {
		s.outages = map[store.ServerID]Outage{}
	}
	switch outage, known := s.outages[server]; {
	case !available && (!known || !outage.Ended.IsZero()):
		s.outages[server] = Outage{Began: now}
	case available && known && outage.Ended.IsZero():
		s.outages[server] = Outage{Began: outage.Began, Ended: now}
	}
}

// Unavailable reports whether a server is having an outage at Discord.
func (s *Servers) Unavailable(server store.ServerID) bool {
	outage := s.lastOutage(server)
	return !outage.Began.IsZero() && outage.Ended.IsZero()
}

func (s *Servers) lastOutage(server store.ServerID) Outage {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.outages[server]
}

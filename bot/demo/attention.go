package demo

import (
	"sync"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// attention knows which members the visitor is using, and which pings they have seen.
type attention struct {
	// changes is told when a member comes into use or goes out of it, which the pages show.
	changes *changes

	mu sync.Mutex
	// tabs counts each member's open pages.
	tabs map[discordsim.ID]int
	// latest stays in use with no page open, as between two pages or while a phone sleeps.
	latest discordsim.ID
	// seen holds the message of each member's latest ping, once they have been to its channel.
	seen map[discordsim.ID]discordsim.ID
}

func newAttention(changes *changes) *attention {
	return &attention{changes: changes, tabs: map[discordsim.ID]int{}, seen: map[discordsim.ID]discordsim.ID{}}
}

func (a *attention) turnTo(m member) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.latest != m.ID {
		a.latest = m.ID
		a.changes.announce()
	}
}

func (a *attention) openTab(m member) (closeTab func()) {
	count := func(change int) {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.tabs[m.ID] += change
		a.changes.announce()
	}
	count(1)
	return func() { count(-1) }
}

func (a *attention) uses(m member) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.latest == m.ID || a.tabs[m.ID] > 0
}

// hasSeen takes a ping in the visitor's own channel to be seen from now on.
func (a *attention) hasSeen(v visitor, ping discordsim.Ping) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if ping.Channel == v.channel.ID {
		a.seen[v.member.ID] = ping.Message
	}
	return a.seen[v.member.ID] == ping.Message
}

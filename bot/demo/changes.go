package demo

import (
	"sync/atomic"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

// changes wakes the pages for what the simulator doesn't know of, such as a write to the
// store: the bot notes which message is a board only after posting it.
type changes struct {
	signal atomic.Pointer[chan struct{}]
}

// watchCommits must run before the bot does.
func watchCommits(db *store.Store) *changes {
	c := &changes{}
	c.signal.Store(new(make(chan struct{})))
	tellBot := db.Observe
	db.Observe = func(update bool, took time.Duration, err error) {
		tellBot(update, took, err)
		if update {
			c.announce()
		}
	}
	return c
}

func (c *changes) announce() { close(*c.signal.Swap(new(make(chan struct{})))) }

// next returns a channel that is closed at the next change.
func (c *changes) next() <-chan struct{} { return *c.signal.Load() }

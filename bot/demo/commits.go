package demo

import (
	"sync/atomic"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

// commits wakes the pages when the bot has written to its store. The simulator's own
// changes are not enough: the bot notes which message is a board only after posting it.
type commits struct {
	signal atomic.Pointer[chan struct{}]
}

// watchCommits must run before the bot does.
func watchCommits(db *store.Store) *commits {
	c := &commits{}
	c.signal.Store(new(make(chan struct{})))
	tellBot := db.Observe
	db.Observe = func(update bool, took time.Duration, err error) {
		tellBot(update, took, err)
		if update {
			close(*c.signal.Swap(new(make(chan struct{}))))
		}
	}
	return c
}

// next returns a channel that is closed at the next commit.
func (c *commits) next() <-chan struct{} { return *c.signal.Load() }

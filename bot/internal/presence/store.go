package presence

import (
	"context"
	"errors"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

// A store that refuses a write is an outage for every game, and stays one until
// [Presence.CheckStore] passes. A write that succeeds proves nothing: a disk that is
// too full for a move can still take the small write that ends a countdown.

// StoreWorks reports whether moves can be stored, as far as is known.
func (p *Presence) StoreWorks() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.storeFailed.IsZero()
}

// NoteTransaction is told how each transaction ended. It reports whether that is a
// reason to check the store now.
func (p *Presence) NoteTransaction(update bool, err error) (check bool) {
	// A caller that gave up says nothing about the store.
	refused := errors.Is(err, store.ErrUnwritable) && !errors.Is(err, context.Canceled)
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.storeFailed.IsZero() && refused {
		p.storeFailed = p.Clock.Now()
		return true
	}
	return !p.storeFailed.IsZero() && update && err == nil
}

// CheckStore ends the store's outage if a move would fit again.
func (p *Presence) CheckStore(ctx context.Context) error {
	if err := p.Store.CheckSpace(ctx); err != nil {
		return err
	}
	now := p.Clock.Now()
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.shards {
		c.resume(p.storeFailed, now)
	}
	p.storeFailed = time.Time{}
	return nil
}

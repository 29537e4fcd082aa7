package store

import (
	"context"
	"crypto/rand"
	"time"
)

// scratchSize is well above what any move writes, with its indexes and ratings.
const scratchSize = 512 << 10

// scratchKey is in metaBucket, of which every release reads only the keys that it knows.
const scratchKey = "scratch"

// CheckSpace proves that a write as large as any move fits, by writing 512 kB
// and removing them again. It fails with ErrUnwritable if they don't fit.
func (s *Store) CheckSpace(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	// Random bytes can't be compressed into less room than they ask for.
	scratch := make([]byte, scratchSize)
	_, _ = rand.Read(scratch)
	began := time.Now()
	err := s.backend.tryWriting(ctx, scratch)
	s.observe(true, began, err)
	return err
}

// tryWriting takes two commits, since bbolt writes nothing before a commit.
func (f *boltFile) tryWriting(ctx context.Context, scratch []byte) error {
	remove := func(kv keyValues) error {
		if stored, err := kv.get(metaBucket, []byte(scratchKey)); err != nil || stored == nil {
			return err
		}
		return kv.set(entry{metaBucket, []byte(scratchKey), nil})
	}
	// Scratch data that a kill left behind would take the room that is looked for.
	if err := f.update(ctx, remove); err != nil {
		return err
	}
	if err := f.update(ctx, func(kv keyValues) error { return kv.set(entry{metaBucket, []byte(scratchKey), scratch}) }); err != nil {
		return err
	}
	return f.update(context.WithoutCancel(ctx), remove)
}

// tryWriting takes one transaction, since PostgreSQL writes a row even if it is
// deleted before the commit. The key is its own, so no other process waits for it.
func (p *postgres) tryWriting(ctx context.Context, scratch []byte) error {
	at := key(scratchKey, rand.Text())
	return p.update(ctx, func(kv keyValues) error {
		if err := kv.set(entry{metaBucket, at, scratch}); err != nil {
			return err
		}
		return kv.set(entry{metaBucket, at, nil})
	})
}

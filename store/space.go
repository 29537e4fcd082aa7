package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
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
	began := time.Now()
	err := s.backend.tryWriting(ctx, scratchSize)
	s.observe(true, began, err)
	return err
}

// tryWriting commits the bytes and then their removal, since bbolt writes nothing before a commit.
func (f *boltFile) tryWriting(ctx context.Context, size int) error {
	scratch := make([]byte, size)
	_, _ = rand.Read(scratch)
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
func (p *postgres) tryWriting(ctx context.Context, size int) error {
	at := key(scratchKey, rand.Text())
	return p.transact(context.WithoutCancel(ctx), beginUpdate, func(tx *postgresTx) error {
		// The server makes the bytes. Were they in the statement, each failure would copy 512 kB into its log.
		tx.queue(`INSERT INTO quartobot_entries SELECT $1, $2, string_agg(sha256(int4send(n)), '')
			FROM generate_series(1, $3::int) n`, metaBucket, at, size/sha256.Size)
		return tx.set(entry{metaBucket, at, nil})
	})
}

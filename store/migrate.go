package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// migrate brings a database to today's format, from wherever an earlier try
// stopped. Each batch locks the state, reads it, does the next piece of work and
// writes it back. So a kill loses one batch, and processes that start together
// share the work.
func migrate(ctx context.Context, db bulk) error {
	m := migrator{db: db, progress: newProgress(ctx)}
	err := m.read(ctx, func(kv keyValues) (err error) {
		m.state, err = readState(kv)
		return err
	})
	if err != nil || m.state.current() {
		return err
	}
	err = m.run(ctx)
	switch {
	case err == nil, errors.Is(err, ErrNewer), errors.Is(err, ErrDamaged):
		return err
	case m.state.migrating():
		return fmt.Errorf("%w, and goes on at the next start: %w", ErrMigration, err)
	default:
		return fmt.Errorf("%w before it changed anything: %w", ErrMigration, err)
	}
}

type migrator struct {
	db bulk
	// state is the latest that was seen stored.
	state    formatState
	progress *progress
}

func (m *migrator) run(ctx context.Context) error {
	if m.state.Marked != formatVersion {
		if err := m.begin(ctx); err != nil {
			return err
		}
	}
	// A new PostgreSQL database is laid out as format 1. Migrating it is instant, so it is
	// neither logged nor cancelled.
	if m.state.Records == 0 && m.state.Copy == "" {
		ctx = context.WithoutCancel(ctx)
		m.progress = newProgress(context.Background())
	}
	details := []any{"from", m.state.Oldest, "to", formatVersion, "done", m.state.Done, "records", m.state.Records}
	if m.state.Copy != "" {
		details = append(details, "copy", m.state.Copy)
	}
	m.progress.log("migrating the database", details...)
	for !m.state.current() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := m.advance(ctx, migrateBatch); err != nil {
			return err
		}
		m.progress.logSometimes("migrating the database", "at", m.state.Bucket, "done", m.state.Done, "records", m.state.Records)
	}
	m.progress.log("the database is migrated", "format", formatVersion)
	return nil
}

// begin changes nothing until the records are known to be readable by this
// release, and a file is copied.
func (m *migrator) begin(ctx context.Context) error {
	records, err := m.survey(ctx)
	if err != nil {
		return err
	}
	// If an older release left the file half migrated, that release has already made the copy.
	copied := m.state.Copy
	if !m.state.migrating() {
		if copied, err = m.db.copyAside(ctx, m.state.Oldest); err != nil {
			return err
		}
	}
	return m.advance(ctx, func(kv bulkKeys, state *formatState) error {
		if state.Marked == formatVersion {
			return nil // Another process was first.
		}
		ahead := migrationSteps.since(state.Marked)
		*state = formatState{Oldest: state.Oldest, Marked: formatVersion, Copy: copied, Records: records}
		return errors.Join(kv.prepare(ahead), writeFormat(kv))
	})
}

// survey counts the records, and fails with ErrNewer if one is from a later release.
func (m *migrator) survey(ctx context.Context) (records int, err error) {
	for _, k := range kinds {
		var from []byte
		for {
			var batch []entry
			if err := m.read(ctx, func(kv keyValues) (err error) {
				batch, err = readBatch(kv, k.bucket, from, recordBatch)
				return err
			}); err != nil {
				return 0, err
			}
			for _, found := range batch {
				if _, err := k.read(found, m.state.Oldest); errors.Is(err, ErrNewer) {
					return 0, err
				}
			}
			if len(batch) == 0 {
				break
			} else if ctx.Err() != nil {
				return 0, ctx.Err()
			}
			records, from = records+len(batch), keyAfter(batch)
			m.progress.logSometimes("reading the database before its migration", "records", records)
		}
	}
	return records, nil
}

func (m *migrator) read(ctx context.Context, read func(keyValues) error) error {
	return m.retryWhileBusy(ctx, func() error { return m.db.readBulk(context.WithoutCancel(ctx), read) })
}

// advance runs change in a transaction that holds the state.
func (m *migrator) advance(ctx context.Context, change func(bulkKeys, *formatState) error) error {
	var state formatState
	err := m.retryWhileBusy(ctx, func() error {
		return m.db.writeBulk(ctx, func(kv bulkKeys) (err error) {
			kv.lock(metaBucket, formatKey)
			if state, err = readState(kv); err != nil || state.current() {
				return err
			}
			if err := change(kv, &state); err != nil {
				return err
			}
			return state.write(kv)
		})
	})
	if err == nil {
		m.state = state
	}
	return err
}

// retryWhileBusy tries again while another process holds what transact needs. Each
// try has itself waited for the lock.
func (m *migrator) retryWhileBusy(ctx context.Context, transact func() error) error {
	for {
		if err := transact(); !errors.Is(err, ErrBusy) {
			return err
		} else if ctx.Err() != nil {
			return ctx.Err()
		}
		m.progress.logSometimes("the migration is waiting for another process that uses the database")
	}
}

// migrateBatch goes through the buckets in order: it empties the indexes, and
// then rewrites the records, which fills the indexes again.
func migrateBatch(kv bulkKeys, state *formatState) error {
	var records []bucket
	for _, k := range kinds {
		records = append(records, k.bucket)
	}
	// The buckets are sorted by name, since another build, which may list its kinds in another
	// order, can resume this migration.
	slices.Sort(records)
	buckets := append(allIndexes(), records...)
	for _, name := range buckets[max(0, slices.Index(buckets, state.Bucket)):] {
		k, holdsRecords := kindIn(name)
		size := indexBatch
		if holdsRecords {
			size = recordBatch
		}
		batch, err := readBatch(kv, name, state.Next, size)
		if err != nil {
			return err
		}
		state.Bucket, state.Next = name, keyAfter(batch)
		if len(batch) == 0 {
			continue
		}
		if holdsRecords {
			state.Done = min(state.Done+len(batch), state.Records)
			return k.migrate(kv, batch, state.Oldest)
		}
		for index := range batch {
			batch[index].value = nil
		}
		return kv.setAll(batch)
	}
	state.Oldest = formatVersion
	return nil
}

// migrate seals and indexes records, and sets aside those that can't be read.
func (k anyKind) migrate(kv bulkKeys, batch []entry, oldest int) error {
	var writes []entry
	for _, found := range batch {
		read, err := k.read(found, oldest)
		if errors.Is(err, ErrNewer) {
			return err
		} else if err == nil {
			writes = append(writes, read.entries()...)
			continue
		}
		aside := unreadable{found.bucket, found.key, found.value}
		data, err := json.Marshal(aside)
		if err != nil {
			return err
		}
		writes = append(writes, found.removal(), sealed(unreadables.bucket, aside.key(), data))
	}
	slices.SortFunc(writes, entry.compare)
	return kv.setAll(slices.CompactFunc(writes, entry.sameKey))
}

// readBatch returns copies of the entries from a key on: up to limit, or about batchBytes.
func readBatch(kv keyValues, name bucket, from []byte, limit int) (batch []entry, err error) {
	size := 0
	for found, err := range kv.scanFrom(name, nil, from) {
		if err != nil {
			return nil, err
		}
		batch = append(batch, found.clone())
		if size += len(found.key) + len(found.value); len(batch) == limit || size >= batchBytes {
			break
		}
	}
	return batch, nil
}

// keyAfter returns where the next batch starts, or nil after an empty one.
func keyAfter(batch []entry) []byte {
	if len(batch) == 0 {
		return nil
	}
	return append(bytes.Clone(batch[len(batch)-1].key), 0)
}

package store

import (
	"bytes"
	"context"
	"hash/fnv"
	"iter"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// A scan reads few rows at first, since most want only the first.
	firstScanPage = 8
	lastScanPage  = 2048
	// maxQueued bounds the statements that wait, during a large write.
	maxQueued = 1000
)

// postgresTx is keyValues on PostgreSQL. Statements with no result wait, and go
// ahead of the next read or the commit, so a move takes two round trips.
type postgresTx struct {
	ctx        context.Context
	connection *pgxpool.Conn
	queued     pgx.Batch
	wrote      bool
	// failure is the first error, which every later call returns.
	failure error
}

func (t *postgresTx) queue(sql string, arguments ...any) *pgx.QueuedQuery {
	return t.queued.Queue(sql, arguments...)
}

func (t *postgresTx) send() error {
	ctx, cancel := context.WithTimeout(t.ctx, postgresWait)
	defer cancel()
	batch := t.queued
	t.queued = pgx.Batch{}
	return t.connection.SendBatch(ctx, &batch).Close()
}

// flush sends what is queued, unless the transaction has failed.
func (t *postgresTx) flush() error {
	if t.failure != nil {
		t.queued = pgx.Batch{}
	} else if err := t.send(); err != nil {
		t.failure = failureOf(err, false)
	}
	return t.failure
}

func (t *postgresTx) commit() error {
	t.queue("COMMIT")
	if err := t.send(); err != nil {
		t.rollBack()
		return failureOf(err, t.wrote)
	}
	return nil
}

func (t *postgresTx) rollBack() {
	const idle = 'I'
	if t.queued = (pgx.Batch{}); t.connection.Conn().PgConn().TxStatus() != idle {
		t.queue("ROLLBACK")
		_ = t.send() // The pool drops the connection if this fails.
	}
}

// lock takes an advisory lock, which unlike FOR UPDATE also holds an absent key.
func (t *postgresTx) lock(name bucket, key []byte) {
	hash := fnv.New64a()
	_, _ = hash.Write(append([]byte(name), key...))
	t.queue("SELECT pg_advisory_xact_lock($1)", int64(hash.Sum64()))
}

func (t *postgresTx) get(name bucket, key []byte) (value []byte, err error) {
	t.queue("SELECT (SELECT value FROM quartobot_entries WHERE bucket = $1 AND key = $2)", name, key).
		QueryRow(func(row pgx.Row) error { return row.Scan(&value) })
	err = t.flush()
	return value, err
}

func (t *postgresTx) set(e entry) error {
	t.wrote = true
	if e.value == nil {
		t.queue("DELETE FROM quartobot_entries WHERE bucket = $1 AND key = $2", e.bucket, e.key)
	} else {
		t.queue(`INSERT INTO quartobot_entries VALUES ($1, $2, $3)
			ON CONFLICT (bucket, key) DO UPDATE SET value = excluded.value`, e.bucket, e.key, e.value)
	}
	if t.queued.Len() >= maxQueued {
		return t.flush()
	}
	return t.failure
}

func (t *postgresTx) scanFrom(name bucket, prefix, first []byte) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		from := append([]byte{}, first...)
		for size := firstScanPage; ; size = min(8*size, lastScanPage) {
			page, err := t.page(name, from, endOfPrefix(prefix), size)
			if err != nil {
				yield(entry{}, err)
				return
			}
			for _, e := range page {
				if !yield(e, nil) {
					return
				}
			}
			if len(page) < size {
				return
			}
			from = append(bytes.Clone(page[size-1].key), 0)
		}
	}
}

// page reads from a key up to another, or to the end if that is nil.
func (t *postgresTx) page(name bucket, from, to []byte, size int) (page []entry, err error) {
	const head, tail = "SELECT key, value FROM quartobot_entries WHERE bucket = $1 AND key >= $2", " ORDER BY key LIMIT $3"
	var query *pgx.QueuedQuery
	if to == nil {
		query = t.queue(head+tail, name, from, size)
	} else {
		query = t.queue(head+" AND key < $4"+tail, name, from, size, to)
	}
	query.Query(func(rows pgx.Rows) (err error) {
		page, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (e entry, err error) {
			e.bucket = name
			err = row.Scan(&e.key, &e.value)
			return e, err
		})
		return err
	})
	err = t.flush()
	return page, err
}

// endOfPrefix returns the first key past all those under prefix, or nil if there is none.
func endOfPrefix(prefix []byte) []byte {
	for index, last := range slices.Backward(prefix) {
		if last != 0xff {
			return append(bytes.Clone(prefix[:index]), last+1)
		}
	}
	return nil
}

func sequence(name bucket) string { return "quartobot_" + string(name) + "_id" }

func (t *postgresTx) nextID(name bucket, least uint64) (id uint64, err error) {
	t.queue("SELECT CASE WHEN n >= $2 THEN n ELSE setval($1::regclass, $2) END FROM nextval($1::regclass) n", sequence(name), least).
		QueryRow(func(row pgx.Row) error { return row.Scan(&id) })
	err = t.flush()
	return id, err
}

// lastID also reads a database that is still to be migrated, and lacks the sequences of newer records.
func (t *postgresTx) lastID(name bucket) (id uint64, err error) {
	t.queue("SELECT coalesce(pg_sequence_last_value(to_regclass($1)), 0)", sequence(name)).
		QueryRow(func(row pgx.Row) error { return row.Scan(&id) })
	err = t.flush()
	return id, err
}

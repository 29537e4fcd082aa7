package store

import (
	"errors"
	"iter"
	"slices"
)

// keyValues is all that a backend gives a transaction: buckets of ordered keys.
// A bucket that was never written is empty. The bytes returned are read-only,
// and valid until the transaction ends. Once a call has failed, so does the
// transaction, whatever its caller does with the error.
type keyValues interface {
	// lock keeps other updates that lock the key waiting until this one ends.
	// If the lock can't be had, the next read or the commit fails.
	lock(name bucket, key []byte)
	// get returns nil if the key is absent.
	get(name bucket, key []byte) ([]byte, error)
	// set deletes the key if the value is nil.
	set(e entry) error
	// scanFrom yields the entries under prefix in order, from a key that has that
	// prefix. An error comes last. Nothing may be set meanwhile.
	scanFrom(name bucket, prefix, from []byte) iter.Seq2[entry, error]
	// nextID returns a number above all those that it gave for the bucket, and
	// no lower than least.
	nextID(name bucket, least uint64) (uint64, error)
	// lastID returns the latest of those numbers, or 0.
	lastID(name bucket) (uint64, error)
}

var errReadOnly = errors.New("a view or a peek can't write")

// readOnlyKeys is keyValues that neither locks nor writes.
type readOnlyKeys struct{ keyValues }

func (readOnlyKeys) lock(bucket, []byte) {}

func (readOnlyKeys) set(entry) error { return errReadOnly }

func (readOnlyKeys) nextID(bucket, uint64) (uint64, error) { return 0, errReadOnly }

// Tx reads records and, inside [Store.Update], writes them. It sees its own
// writes. What it returns is the caller's to keep.
type Tx struct {
	keyValues
	// indexed holds the stored index entries of the records met so far, so that
	// saving one needn't decode it again. It is nil in a view or a peek.
	indexed map[address][]entry
	// unreadable lists the records to set aside once the transaction has ended.
	unreadable []unreadable
	// tasks lists those that were added or moved, for [Store.OnTask].
	tasks []Task
	// peeked is the transaction that [Tx.Peek] made this one from.
	peeked *Tx
}

// Peek returns the same transaction, for reading without locking: no other
// update waits for what is read through it, and so that may change before this
// one ends. Saving through it fails.
func (tx *Tx) Peek() *Tx {
	if tx.indexed == nil {
		return tx
	}
	return &Tx{keyValues: readOnlyKeys{tx.keyValues}, peeked: tx}
}

// noteUnreadable has a record set aside once the transaction has ended.
func (tx *Tx) noteUnreadable(record unreadable) {
	tx.unreadable = append(tx.unreadable, record)
	if tx.peeked != nil {
		tx.peeked.noteUnreadable(record)
	}
}

// collect returns copies of the entries under prefix that are wanted, for a caller that
// will write or lock while it goes through them, which a scan doesn't allow.
func (tx *Tx) collect(name bucket, prefix []byte, wanted func(entry) bool) (entries []entry, err error) {
	for found, err := range tx.scan(name, prefix) {
		if err != nil {
			return nil, err
		}
		if wanted(found) {
			entries = append(entries, found.clone())
		}
	}
	return entries, nil
}

func everyEntry(entry) bool { return true }

func (tx *Tx) scan(name bucket, prefix []byte) iter.Seq2[entry, error] {
	return tx.scanFrom(name, prefix, prefix)
}

// reindex replaces a record's old index entries by its new ones.
func (tx *Tx) reindex(before, after []entry) error {
	for _, e := range before {
		if !slices.ContainsFunc(after, e.sameKey) {
			if err := tx.set(e.removal()); err != nil {
				return err
			}
		}
	}
	for _, e := range after {
		if !slices.ContainsFunc(before, e.equal) {
			if err := tx.set(e); err != nil {
				return err
			}
			if task, isTask := taskOf(e); isTask {
				tx.tasks = append(tx.tasks, task)
			}
		}
	}
	return nil
}

func (tx *Tx) deleteAll(entries []entry) error {
	for _, e := range entries {
		if err := tx.set(e.removal()); err != nil {
			return err
		}
	}
	return nil
}

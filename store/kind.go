package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// kind says how the records of type R are kept.
type kind[R any] struct {
	bucket bucket
	key    func(*R) []byte
	// numbered says that a key is a number that nextID gave.
	numbered bool
	// index, if not nil, lists a record's entries in indexes. Their value is its key.
	index   func(*R) []entry
	indexes []bucket
	// complete, if not nil, refuses a record that lacks what it can't do without.
	complete func(*R) bool
	// people and server, if not nil, say whose erasure takes a record with it.
	people func(*R) []UserID
	server func(*R) ServerID
	// anonymise, if not nil, takes a person out of a record, and says whether to keep the rest.
	anonymise func(*R, UserID) bool
}

// anyKind is a kind for code that handles them all.
type anyKind struct {
	bucket   bucket
	numbered bool
	indexes  []bucket
	// entries returns the entry that stores an encoded record, then its index entries.
	entries func(data []byte) ([]entry, error)
	erase   func(tx *Tx, key []byte, user UserID) error
}

// kinds lists all that were defined.
var kinds []anyKind

var errMisplaced = errors.New("it is stored under another's key")

func define[R any](k kind[R]) kind[R] {
	k = k.withOwnerIndexes()
	kinds = append(kinds, anyKind{k.bucket, k.numbered, k.indexes, k.entries, k.erase})
	return k
}

func kindIn(name bucket) (anyKind, bool) {
	for _, k := range kinds {
		if k.bucket == name {
			return k, true
		}
	}
	return anyKind{}, false
}

func isBucket(name bucket) bool {
	return name == metaBucket ||
		slices.ContainsFunc(kinds, func(k anyKind) bool { return k.bucket == name || slices.Contains(k.indexes, name) })
}

// describe names a record for the host.
func describe(name bucket, key []byte) string {
	if k, _ := kindIn(name); k.numbered && len(key) == 8 {
		return fmt.Sprintf("record %d of %s", binary.BigEndian.Uint64(key), name)
	}
	return fmt.Sprintf("record %.80q of %s", bytes.Trim(bytes.ReplaceAll(key, []byte{0}, []byte("/")), "/"), name)
}

func (k kind[R]) decode(data []byte) (*R, error) {
	var record *R
	if err := json.Unmarshal(data, &record); err != nil {
		return nil, err
	}
	if record == nil || k.complete != nil && !k.complete(record) {
		return nil, errors.New("a part of the record is missing")
	}
	return record, nil
}

func (k kind[R]) entries(data []byte) ([]entry, error) {
	record, err := k.decode(data)
	if err != nil {
		return nil, err
	}
	return append([]entry{{k.bucket, k.key(record), data}}, k.index(record)...), nil
}

// stored returns the index entries of what was found under key.
func (k anyKind) stored(key, data []byte) ([]entry, error) {
	entries, err := k.entries(data)
	if err != nil {
		return nil, err
	} else if !bytes.Equal(entries[0].key, key) {
		return nil, errMisplaced
	}
	return entries[1:], nil
}

// load is peek for a record that may be saved: other updates wait for it.
func (k kind[R]) load(tx *Tx, key []byte) (*R, error) {
	if tx.indexed == nil {
		return k.peek(tx, key)
	}
	tx.lock(k.bucket, key)
	record, err := k.peek(tx, key)
	if err == nil {
		tx.indexed[address{k.bucket, string(key)}] = k.index(record)
	}
	return record, err
}

// orBlank reads the record with blank's key, or returns blank if there is none.
func (k kind[R]) orBlank(tx *Tx, blank *R) (*R, error) {
	record, err := k.load(tx, k.key(blank))
	if errors.Is(err, ErrNotFound) {
		return blank, nil
	}
	return record, err
}

// peek returns a record, ErrNotFound or ErrUnreadable.
func (k kind[R]) peek(tx *Tx, key []byte) (*R, error) {
	data, err := tx.get(k.bucket, key)
	if err != nil {
		return nil, err
	} else if data == nil {
		return nil, ErrNotFound
	}
	record, err := k.decode(data)
	if err == nil && !bytes.Equal(k.key(record), key) {
		err = errMisplaced
	}
	if err != nil {
		tx.noteUnreadable(unreadable{k.bucket, bytes.Clone(key), bytes.Clone(data)})
		// The cause is only quoted: an illegal stored move must not pass for a refusal.
		return nil, fmt.Errorf("%w: %s: %s", ErrUnreadable, describe(k.bucket, key), err.Error())
	}
	return record, nil
}

// save writes a record and brings its index entries up to date.
func (k kind[R]) save(tx *Tx, record *R) error {
	if tx.indexed == nil {
		return errReadOnly
	}
	if k.complete != nil && !k.complete(record) {
		return fmt.Errorf("an incomplete record can't go in %s", k.bucket)
	}
	if k.anonymise == nil && slices.Contains(k.named(record), Forgotten) {
		return nil
	}
	data, err := json.Marshal(record)
	if err != nil {
		return err
	}
	key := k.key(record)
	at := address{k.bucket, string(key)}
	if _, known := tx.indexed[at]; !known {
		if _, err := k.load(tx, key); err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	entries := k.index(record)
	if err := tx.reindex(tx.indexed[at], entries); err != nil {
		return err
	}
	tx.indexed[at] = entries
	return tx.set(entry{k.bucket, key, data})
}

package store

import (
	"encoding/json"
	"errors"
	"fmt"
)

// kind says how the records of type R are kept.
type kind[R any] struct {
	bucket bucket
	key    func(*R) []byte
	// index, if not nil, lists a record's index entries.
	index func(*R) []entry
	// numbered says that a key is a number that nextID gave.
	numbered bool
}

// anyKind is a kind for code that handles them all.
type anyKind struct {
	bucket   bucket
	numbered bool
	// entries returns the entry that stores an encoded record, then its index entries.
	entries func(data []byte) ([]entry, error)
}

// kinds lists all that were defined.
var kinds []anyKind

func define[R any](k kind[R]) kind[R] {
	if k.index == nil {
		k.index = func(*R) []entry { return nil }
	}
	kinds = append(kinds, anyKind{k.bucket, k.numbered, k.entries})
	return k
}

func (k kind[R]) entries(data []byte) ([]entry, error) {
	record := new(R)
	if err := json.Unmarshal(data, record); err != nil {
		return nil, err
	}
	return append([]entry{{k.bucket, k.key(record), data}}, k.index(record)...), nil
}

// load returns a record, or ErrNotFound.
func (k kind[R]) load(tx *Tx, key []byte) (*R, error) {
	data := tx.get(k.bucket, key)
	if data == nil {
		return nil, ErrNotFound
	}
	record := new(R)
	if err := json.Unmarshal(data, record); err != nil {
		return nil, fmt.Errorf("unreadable record in %s: %w", k.bucket, err)
	}
	if tx.indexed != nil {
		tx.indexed[address{k.bucket, string(key)}] = k.index(record)
	}
	return record, nil
}

// save writes a record and brings its index entries up to date.
func (k kind[R]) save(tx *Tx, record *R) error {
	if tx.indexed == nil {
		return errors.New("a view can't write")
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

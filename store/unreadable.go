package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
)

// unreadable is a record that was set aside, with its bytes as they were found.
type unreadable struct {
	Bucket bucket `json:"kind"`
	Key    []byte `json:"key"`
	Data   []byte `json:"data"`
}

// key holds a digest of the bytes, so that a second unreadable record under the same key
// doesn't replace the first.
func (u *unreadable) key() []byte {
	digest := sha256.Sum256(u.Data)
	return key(string(u.Bucket), string(u.Key), string(digest[:8]))
}

// setAside takes the records that a transaction couldn't read out of play, so
// that each fails once and then holds no seat and no timer. It returns the
// transaction's own result, unless that failed and so does this.
func (s *Store) setAside(ctx context.Context, tx *Tx, cause error) error {
	// Each record gets an update of its own, since locking several in one could break the order of locks.
	for _, record := range tx.unreadable {
		err := s.update(ctx, new(Tx), func(aside *Tx) error { return aside.setAside(record) })
		if err != nil && cause != nil {
			return fmt.Errorf("setting %s aside: %w", describe(record.Bucket, record.Key), err)
		}
	}
	return cause
}

func (tx *Tx) setAside(record unreadable) error {
	tx.lock(record.Bucket, record.Key)
	if data, err := tx.get(record.Bucket, record.Key); err != nil || !bytes.Equal(data, record.Data) {
		return err
	}
	if err := tx.discard(record); err != nil {
		return err
	}
	return unreadables.save(tx, &record)
}

// discard deletes an unreadable record. Only the record could say which index entries
// are its own, so every index of its kind is searched for them.
func (tx *Tx) discard(record unreadable) error {
	entries := []entry{{record.Bucket, record.Key, record.Data}}
	owner, _ := kindIn(record.Bucket)
	for _, index := range owner.indexes {
		pointers, err := tx.collect(index, nil, func(found entry) bool { return bytes.Equal(found.value, record.Key) })
		if err != nil {
			return err
		}
		entries = append(entries, pointers...)
	}
	return tx.deleteAll(entries)
}

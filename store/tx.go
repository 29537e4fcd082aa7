package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"iter"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// Tx reads records and, inside [Store.Update], writes them. It sees its own
// writes. What it returns is the caller's to keep.
type Tx struct {
	bolt *bolt.Tx
	// undo holds the values that were overwritten, since the transaction
	// underneath is shared with other updates.
	undo []entry
}

// entry is a key and its value. A nil value means that the key is absent.
type entry struct {
	bucket     bucket
	key, value []byte
}

// key joins parts so that the key of the first few is a prefix of the whole.
func key(parts ...string) []byte {
	var joined []byte
	for _, part := range parts {
		joined = append(append(joined, part...), 0)
	}
	return joined
}

// ordered returns a part of a key that sorts as the numbers do.
func ordered(numbers ...uint64) string {
	var part []byte
	for _, number := range numbers {
		part = binary.BigEndian.AppendUint64(part, number)
	}
	return string(part)
}

func (tx *Tx) bucket(name bucket) *bolt.Bucket { return tx.bolt.Bucket([]byte(name)) }

func (tx *Tx) set(e entry) error {
	tx.undo = append(tx.undo, entry{e.bucket, e.key, bytes.Clone(tx.bucket(e.bucket).Get(e.key))})
	return tx.overwrite(e)
}

func (tx *Tx) overwrite(e entry) error {
	if e.value == nil {
		return tx.bucket(e.bucket).Delete(e.key)
	}
	return tx.bucket(e.bucket).Put(e.key, e.value)
}

func (tx *Tx) rollBack() error {
	for _, e := range slices.Backward(tx.undo) {
		if err := tx.overwrite(e); err != nil {
			return err
		}
	}
	return nil
}

// reindex replaces a record's old index entries by its new ones.
func (tx *Tx) reindex(before, after []entry) error {
	for _, e := range before {
		if !slices.ContainsFunc(after, e.sameKey) {
			if err := tx.set(entry{e.bucket, e.key, nil}); err != nil {
				return err
			}
		}
	}
	for _, e := range after {
		if !slices.ContainsFunc(before, e.sameKey) {
			if err := tx.set(e); err != nil {
				return err
			}
		}
	}
	return nil
}

func (e entry) sameKey(other entry) bool {
	return e.bucket == other.bucket && bytes.Equal(e.key, other.key)
}

// scan yields the entries under prefix, in order.
func (tx *Tx) scan(name bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		cursor := tx.bucket(name).Cursor()
		for k, v := cursor.Seek(prefix); k != nil && bytes.HasPrefix(k, prefix) && yield(k, v); {
			k, v = cursor.Next()
		}
	}
}

type record interface{ Game | Player | Uptime }

func load[R record](tx *Tx, name bucket, key []byte) (*R, error) {
	data := tx.bucket(name).Get(key)
	if data == nil {
		return nil, ErrNotFound
	}
	loaded := new(R)
	if err := json.Unmarshal(data, loaded); err != nil {
		return nil, fmt.Errorf("unreadable record in %s: %w", name, err)
	}
	return loaded, nil
}

func save[R record](tx *Tx, name bucket, key []byte, saved *R) error {
	data, err := json.Marshal(saved)
	if err != nil {
		return err
	}
	return tx.set(entry{name, key, data})
}

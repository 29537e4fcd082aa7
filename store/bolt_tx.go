package store

import (
	"bytes"
	"iter"

	bolt "go.etcd.io/bbolt"
)

// boltTx is keyValues on bbolt, which reports a bad page by a panic. It must be
// used inside [catchPanics].
type boltTx struct{ tx *bolt.Tx }

// lock has nothing to do, since a file's updates run one after another.
func (boltTx) lock(bucket, []byte) {}

func (b boltTx) get(name bucket, key []byte) ([]byte, error) {
	defer markPanicAsDamage()
	if found := b.tx.Bucket([]byte(name)); found != nil {
		return found.Get(key), nil
	}
	return nil, nil
}

func (b boltTx) set(e entry) error {
	defer markPanicAsDamage()
	found, err := b.tx.CreateBucketIfNotExists([]byte(e.bucket))
	switch {
	case err != nil:
		return err
	case e.value == nil:
		return found.Delete(e.key)
	default:
		return found.Put(e.key, e.value)
	}
}

func (b boltTx) scanFrom(name bucket, prefix, from []byte) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		cursor, k, v := b.seek(name, from)
		for k != nil && bytes.HasPrefix(k, prefix) && yield(entry{name, k, v}, nil) {
			k, v = advance(cursor)
		}
	}
}

func (b boltTx) seek(name bucket, from []byte) (cursor *bolt.Cursor, key, value []byte) {
	defer markPanicAsDamage()
	if found := b.tx.Bucket([]byte(name)); found != nil {
		cursor = found.Cursor()
		key, value = cursor.Seek(from)
	}
	return cursor, key, value
}

func advance(cursor *bolt.Cursor) (key, value []byte) {
	defer markPanicAsDamage()
	return cursor.Next()
}

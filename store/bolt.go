package store

import (
	"bytes"
	"iter"

	bolt "go.etcd.io/bbolt"
)

// boltTx is keyValues on bbolt.
type boltTx struct{ tx *bolt.Tx }

func (b boltTx) get(name bucket, key []byte) []byte {
	if found := b.tx.Bucket([]byte(name)); found != nil {
		return found.Get(key)
	}
	return nil
}

func (b boltTx) set(e entry) error {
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

func (b boltTx) scan(name bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		found := b.tx.Bucket([]byte(name))
		if found == nil {
			return
		}
		cursor := found.Cursor()
		for k, v := cursor.Seek(prefix); k != nil && bytes.HasPrefix(k, prefix) && yield(k, v); {
			k, v = cursor.Next()
		}
	}
}

func (b boltTx) nextID(name bucket, least uint64) (uint64, error) {
	found, err := b.tx.CreateBucketIfNotExists([]byte(name))
	if err != nil {
		return 0, err
	}
	id := max(found.Sequence()+1, least)
	return id, found.SetSequence(id)
}

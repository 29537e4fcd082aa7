package store

import (
	"cmp"
	"strconv"
)

// bbolt counts a bucket's ids with no checksum, and a count that fell would have
// a new game replace an old one. So a sealed copy is kept, and is believed first.

func lastIDKey(name bucket) []byte { return []byte("last id of " + name) }

// counts returns bbolt's count and its copy, which is 0 if it is missing or damaged.
func (b boltTx) counts(name bucket) (count, copied uint64, err error) {
	defer markPanicAsDamage()
	if found := b.tx.Bucket([]byte(name)); found != nil {
		count = found.Sequence()
	}
	stored, err := b.get(metaBucket, lastIDKey(name))
	if data, err := (entry{metaBucket, lastIDKey(name), stored}).unseal(formatVersion); err == nil {
		copied, _ = strconv.ParseUint(string(data), 10, 64)
	}
	return count, copied, err
}

func (b boltTx) lastID(name bucket) (uint64, error) {
	count, copied, err := b.counts(name)
	return cmp.Or(copied, count), err
}

func (b boltTx) nextID(name bucket, least uint64) (uint64, error) {
	last, err := b.lastID(name)
	if err != nil {
		return 0, err
	}
	id := max(last+1, least)
	return id, b.setLastID(name, id)
}

func (b boltTx) setLastID(name bucket, id uint64) error {
	defer markPanicAsDamage()
	found, err := b.tx.CreateBucketIfNotExists([]byte(name))
	if err != nil {
		return err
	}
	if err := found.SetSequence(id); err != nil {
		return err
	}
	return b.set(sealed(metaBucket, lastIDKey(name), strconv.AppendUint(nil, id, 10)))
}

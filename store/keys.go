package store

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"time"
)

// entry is a key and its value. A nil value means that the key is absent.
type entry struct {
	bucket     bucket
	key, value []byte
}

// clone returns a copy that outlives the transaction.
func (e entry) clone() entry { return entry{e.bucket, bytes.Clone(e.key), bytes.Clone(e.value)} }

// removal returns the entry that deletes e when it is set.
func (e entry) removal() entry { return entry{e.bucket, e.key, nil} }

func (e entry) sameKey(other entry) bool {
	return e.bucket == other.bucket && bytes.Equal(e.key, other.key)
}

func (e entry) equal(other entry) bool { return e.sameKey(other) && bytes.Equal(e.value, other.value) }

func (e entry) compare(other entry) int {
	return cmp.Or(cmp.Compare(e.bucket, other.bucket), bytes.Compare(e.key, other.key))
}

// address is where a record is.
type address struct {
	bucket bucket
	key    string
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

func orderedTime(at time.Time) string {
	if at.Unix() <= 0 {
		return ordered(0)
	}
	return ordered(uint64(at.UnixNano()))
}

package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
)

// A record is stored sealed: one byte gives its format, four hold a CRC-32C, and
// its JSON follows. Format 1 stored the JSON alone.
const sealSize = 5

var (
	castagnoli  = crc32.MakeTable(crc32.Castagnoli)
	errChecksum = errors.New("its checksum is wrong")
)

// sealed returns the entry that stores a record's JSON.
func sealed(name bucket, key, data []byte) entry {
	e := entry{name, key, make([]byte, sealSize, sealSize+len(data))}
	e.value = append(e.value, data...)
	e.value[0] = formatVersion
	binary.BigEndian.PutUint32(e.value[1:], e.checksum())
	return e
}

// checksum covers the bucket and the key too, so that a record that has moved is noticed.
func (e entry) checksum() (sum uint32) {
	for _, part := range [...][]byte{key(string(e.bucket)), e.key, e.value[:1], e.value[sealSize:]} {
		sum = crc32.Update(sum, castagnoli, part)
	}
	return sum
}

// unseal returns a record's JSON in today's format. oldest is the oldest format
// that the database may hold, which decides whether a record needs a seal.
func (e entry) unseal(oldest int) ([]byte, error) {
	switch intact := len(e.value) >= sealSize && binary.BigEndian.Uint32(e.value[1:]) == e.checksum(); {
	case !intact && oldest == 1:
		return migrationSteps.upgrade(e.bucket, e.value, 1)
	case !intact:
		return nil, errChecksum
	case e.value[0] > formatVersion:
		return nil, fmt.Errorf("%w (a record has format %d, and this release reads up to %d)", ErrNewer, e.value[0], formatVersion)
	default:
		return migrationSteps.upgrade(e.bucket, e.value[sealSize:], int(e.value[0]))
	}
}

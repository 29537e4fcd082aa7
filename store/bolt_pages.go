package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"io"
	"math"
	"os"

	bolt "go.etcd.io/bbolt"
)

// The layout of bbolt's pages, in version 2 of its format.
const (
	headerSize  = 16 // id 8, type 2, count 2, further pages 4
	elementSize = 16 // in a branch: offset 4, key 4, child 8; in a leaf: flags 4, offset 4, key 4, value 4
	bucketSize  = 16 // root 8, sequence 8, and then the page itself if the root is 0

	branchPage, leafPage, freelistPage = 0x01, 0x02, 0x10
	holdsBucket                        = 0x01
	magicAt, freelistAt, transactionAt = 16, 48, 64
	checksumAt                         = 72
	magic                              = 0xED0CDAED
)

var native = binary.NativeEndian

// pageCheck reads the file itself. bbolt trusts its pages, even in its own Check:
// a bad length or a loop there ends the process in ways that can't be recovered.
type pageCheck struct {
	file    io.ReaderAt
	size    uint64
	claimed []bool
	queue   []subtree
}

// subtree is a page whose keys must be at least from and, if until isn't nil, below it.
type subtree struct {
	id          uint64
	from, until []byte
}

// checkPages checks the free list and up to limit pages, from the root down.
func checkPages(ctx context.Context, file io.ReaderAt, tx *bolt.Tx, limit int) error {
	size := int64(tx.DB().Info().PageSize)
	c := &pageCheck{file: file, size: uint64(size), claimed: make([]bool, max(2, tx.Size()/size))}
	c.claimed[0], c.claimed[1] = true, true
	if err := c.freelist(uint64(tx.ID())); err != nil {
		return err
	}
	for c.queue = []subtree{{id: uint64(tx.Cursor().Bucket().Root())}}; len(c.queue) > 0; c.queue = c.queue[1:] {
		if limit--; limit < 0 || ctx.Err() != nil {
			return ctx.Err()
		}
		next := c.queue[0]
		if page, err := c.read(next.id); err != nil {
			return err
		} else if !c.node(page, next) {
			return badPage(next.id)
		}
	}
	for id, claimed := range c.claimed {
		if !claimed {
			return badPage(uint64(id))
		}
	}
	return nil
}

func badPage(id uint64) error { return fmt.Errorf("%w (at page %d)", ErrDamaged, id) }

// claim reports whether a page exists and had no other use.
func (c *pageCheck) claim(id uint64) bool {
	if id >= uint64(len(c.claimed)) || c.claimed[id] {
		return false
	}
	c.claimed[id] = true
	return true
}

// read claims a page, and returns it with those that it runs on to.
func (c *pageCheck) read(id uint64) ([]byte, error) {
	if !c.claim(id) {
		return nil, badPage(id)
	}
	page := make([]byte, c.size)
	if _, err := c.file.ReadAt(page, int64(id*c.size)); err != nil {
		return nil, err
	} else if native.Uint64(page) != id {
		return nil, badPage(id)
	}
	further := uint64(native.Uint32(page[12:]))
	for offset := range further {
		if !c.claim(id + 1 + offset) {
			return nil, badPage(id)
		}
	}
	page = append(page, make([]byte, further*c.size)...)
	_, err := c.file.ReadAt(page[c.size:], int64((id+1)*c.size))
	return page, err
}

func (c *pageCheck) freelist(transaction uint64) error {
	metas := make([]byte, 2*c.size)
	if _, err := c.file.ReadAt(metas, 0); err != nil {
		return err
	}
	if native.Uint64(metas[transactionAt:]) != transaction {
		metas = metas[c.size:]
	}
	id := native.Uint64(metas[freelistAt:])
	if id == math.MaxUint64 {
		return ErrForeign // The bot's files always have a free list.
	}
	page, err := c.read(id)
	if err != nil {
		return err
	}
	count, ids := uint64(native.Uint16(page[10:])), page[headerSize:]
	if count == math.MaxUint16 {
		count, ids = native.Uint64(ids), ids[8:]
	}
	if native.Uint16(page[8:]) != freelistPage || count > uint64(len(ids)/8) {
		return badPage(id)
	}
	for index := range count {
		if !c.claim(native.Uint64(ids[8*index:])) {
			return badPage(id)
		}
	}
	return nil
}

// node reports whether a branch or a leaf is sound, and queues the pages under it.
func (c *pageCheck) node(page []byte, bounds subtree) bool {
	if len(page) < headerSize {
		return false
	}
	pageType, count := native.Uint16(page[8:]), int(native.Uint16(page[10:]))
	if pageType != leafPage && (pageType != branchPage || count == 0) || headerSize+count*elementSize > len(page) {
		return false
	}
	// The keys start where the elements end. If they don't, a wrong count would hide a record.
	if count > 0 && offsetOf(page[headerSize:], pageType) != uint64(count*elementSize) {
		return false
	}
	// Going backwards makes each key the bound of the one before.
	until := bounds.until
	for index := count - 1; index >= 0; index-- {
		element := page[headerSize+index*elementSize:]
		key, value, fits := keyAndValue(element, pageType)
		if !fits || bytes.Compare(key, bounds.from) < 0 || until != nil && bytes.Compare(key, until) >= 0 {
			return false
		}
		if pageType == branchPage {
			c.queue = append(c.queue, subtree{native.Uint64(element[8:]), key, until})
		} else if native.Uint32(element)&holdsBucket != 0 && !c.bucket(value) {
			return false
		}
		until = key
	}
	return true
}

// offsetOf returns how far an element's key is from the element.
func offsetOf(element []byte, pageType uint16) uint64 {
	if pageType == leafPage {
		return uint64(native.Uint32(element[4:]))
	}
	return uint64(native.Uint32(element))
}

func keyAndValue(element []byte, pageType uint16) (key, value []byte, fits bool) {
	field := func(index int) uint64 { return uint64(native.Uint32(element[4*index:])) }
	offset, keySize, valueSize := offsetOf(element, pageType), field(1), uint64(0)
	if pageType == leafPage {
		keySize, valueSize = field(2), field(3)
	}
	if offset < elementSize || keySize == 0 || offset+keySize+valueSize > uint64(len(element)) {
		return nil, nil, false
	}
	return element[offset:][:keySize], element[offset+keySize:][:valueSize], true
}

func (c *pageCheck) bucket(value []byte) bool {
	if len(value) < bucketSize {
		return false
	}
	if root := native.Uint64(value); root != 0 {
		c.queue = append(c.queue, subtree{id: root})
		return true
	}
	page := value[bucketSize:]
	// A page that says it is empty, but is longer than its header, has a damaged count.
	return c.node(page, subtree{}) && (native.Uint16(page[10:]) > 0 || len(page) == headerSize)
}

// headersAreSound checks the file's first two pages. bbolt passes over a damaged
// one without a word, and so may go back to the change before the last.
func headersAreSound(tx *bolt.Tx) (bool, error) {
	file, err := os.Open(tx.DB().Path())
	if err != nil {
		return false, err
	}
	defer func() { _ = file.Close() }()
	header := make([]byte, checksumAt+8)
	for page := range 2 {
		if _, err := file.ReadAt(header, int64(page*tx.DB().Info().PageSize)); err != nil {
			return false, err
		}
		sum := fnv.New64a()
		if _, _ = sum.Write(header[magicAt:checksumAt]); sum.Sum64() != native.Uint64(header[checksumAt:]) {
			return false, nil
		}
	}
	return true, nil
}

package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// Report is what [Check] found.
type Report struct {
	// Records counts the records that were read, and Games the games among them.
	Records, Games int
	// SetAside names the unreadable records that were taken out of play.
	SetAside []string
	// Problems has one sentence for each fault. An export and an import mend them,
	// but for a wrong value, which must be corrected in the export.
	Problems []string
	// Migration is empty unless the database has an older format, or is half
	// migrated. It then says so. The indexes of such a database are not checked,
	// since its migration rebuilds them.
	Migration string
}

// Check reads the whole database at path: its pages, its indexes and every
// record, which replays each game. It changes nothing. It fails as [Open] does,
// or with [io/fs.ErrNotExist] if there is no database.
func Check(ctx context.Context, path string) (Report, error) {
	var c checker
	err := readOnly(ctx, path, allPages, func(tx *Tx) (err error) {
		c = checker{tx: tx}
		if c.state, err = readState(tx); err != nil {
			return err
		}
		return c.checkAll(ctx)
	})
	return c.Report, err
}

type checker struct {
	Report
	tx    *Tx
	state formatState
}

func (c *checker) problem(format string, args ...any) {
	c.Problems = append(c.Problems, fmt.Sprintf(format, args...))
}

func (c *checker) checkAll(ctx context.Context) error {
	c.Migration = c.state.notice()
	if err := c.listSetAside(); err != nil {
		return err
	}
	if file, isFile := c.tx.keyValues.(boltTx); isFile {
		if err := c.checkFile(file); err != nil {
			return err
		}
	}
	for _, k := range kinds {
		if err := c.checkRecords(ctx, k); err != nil {
			return err
		}
	}
	if !c.state.current() {
		return ctx.Err()
	}
	for _, index := range allIndexes() {
		if err := c.checkIndex(ctx, index); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (c *checker) listSetAside() error {
	for found, err := range c.tx.scan(unreadables.bucket, nil) {
		if err != nil {
			return err
		}
		if aside, _, err := unreadables.open(found, c.state.Oldest); err == nil {
			c.SetAside = append(c.SetAside, describe(aside.Bucket, aside.Key))
		}
	}
	return nil
}

// checkFile looks at the parts of a file that are in no record and no index.
func (c *checker) checkFile(file boltTx) error {
	if sound, err := headersAreSound(file.tx); err != nil {
		return err
	} else if !sound {
		c.problem("one of the file's two headers is damaged, so its latest change may be lost")
	}
	return file.tx.ForEach(func(name []byte, _ *bolt.Bucket) error {
		count, copied, err := file.counts(bucket(name))
		if count != copied && c.state.Marked > 1 {
			c.problem("the count of the ids of %s is damaged", name)
		}
		return err
	})
}

func (c *checker) checkRecords(ctx context.Context, k anyKind) (err error) {
	var lastID uint64
	if k.numbered {
		if lastID, err = c.tx.lastID(k.bucket); err != nil {
			return err
		}
	}
	for found, err := range c.tx.scan(k.bucket, nil) {
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		name := describe(k.bucket, found.key)
		record, err := k.read(found, c.state.Oldest)
		if errors.Is(err, ErrNewer) {
			return err
		} else if err != nil {
			c.problem("%s is unreadable: %v", name, err)
			continue
		}
		c.Records++
		if k.bucket == games.bucket {
			c.Games++
		}
		if err := record.validate(); err != nil && (!isNegativeCount(err) || len(c.SetAside) == 0) {
			c.problem("%s has a wrong value: %v", name, err)
		}
		if k.numbered && binary.BigEndian.Uint64(found.key) > lastID {
			c.problem("%s has an id that would be given out again", name)
		}
		if c.state.current() {
			if err := c.checkIndexed(k, record); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *checker) checkIndexed(k anyKind, record parsed) error {
	for _, e := range record.index {
		owner, err := c.tx.get(e.bucket, e.key)
		if err != nil {
			return err
		}
		if !slices.Contains(k.indexes, e.bucket) || !bytes.Equal(owner, record.key) {
			c.problem("%s is missing from the index %s", describe(k.bucket, record.key), e.bucket)
		}
	}
	return nil
}

// checkIndex allows for an index that several kinds share, or that none has any more.
func (c *checker) checkIndex(ctx context.Context, index bucket) error {
	owners := slices.DeleteFunc(slices.Clone(kinds), func(k anyKind) bool { return !slices.Contains(k.indexes, index) })
	for found, err := range c.tx.scan(index, nil) {
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		switch owned, err := c.isOwned(found, owners); {
		case err != nil:
			return err
		case owned:
		case len(owners) == 0:
			c.problem("the index %s has a stray entry", index)
		default:
			c.problem("the index %s has a stray entry for %s", index, describe(owners[0].bucket, found.value))
		}
	}
	return nil
}

// isOwned reports whether a record of one of those kinds has that index entry.
func (c *checker) isOwned(found entry, owners []anyKind) (bool, error) {
	for _, k := range owners {
		data, err := c.tx.get(k.bucket, found.value)
		if err != nil {
			return false, err
		}
		if data != nil && k.mayOwn(data, found) {
			return true, nil
		}
	}
	return false, nil
}

// mayOwn reports whether a stored record has that index entry. It is true of an unreadable
// record, which has been reported already.
func (k anyKind) mayOwn(data []byte, found entry) bool {
	record, err := k.read(entry{k.bucket, found.value, data}, formatVersion)
	return err != nil || slices.ContainsFunc(record.index, found.equal)
}

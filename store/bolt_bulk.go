package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

func (f *boltFile) readBulk(_ context.Context, read func(keyValues) error) error {
	return catchPanics(func() error {
		return f.db.View(func(tx *bolt.Tx) error {
			releasePages(tx)
			return read(boltTx{tx})
		})
	})
}

func (f *boltFile) writeBulk(_ context.Context, change func(bulkKeys) error) error {
	return f.write(func(tx *bolt.Tx) error {
		releasePages(tx)
		return catchPanics(func() error { return change(boltTx{tx}) })
	})
}

// copyAside never replaces a file, which could be all that is left of an earlier database.
func (f *boltFile) copyAside(ctx context.Context, format int) (string, error) {
	original, err := filepath.Abs(f.db.Path())
	if err != nil {
		return "", err
	}
	path, err := freeName(fmt.Sprintf("%s.format%d", original, format))
	if err != nil {
		return "", err
	}
	info, err := os.Stat(original)
	if err != nil {
		return "", err
	}
	// Room for the file to grow by half is more than any migration has needed.
	spare := info.Size() / 2
	err = f.backup(ctx, path, spare, nil)
	// bbolt passes a failed write on as text alone, so any other failure is taken for one.
	if err != nil && ctx.Err() == nil && !errors.Is(err, ErrDamaged) {
		megabytes := (info.Size() + spare + 999_999) / 1_000_000
		return "", fmt.Errorf("it needs to write %d MB in %s, for a copy of the file and room to grow (%w): free that much there, and start again", megabytes, filepath.Dir(path), err)
	}
	return path, err
}

func (b boltTx) setAll(entries []entry) error {
	for _, e := range entries {
		if err := b.set(e); err != nil {
			return err
		}
	}
	return nil
}

// prepare gives each counter of ids the sealed copy that format 1 didn't keep.
func (b boltTx) prepare(steps) error {
	for _, k := range kinds {
		if last, err := b.lastID(k.bucket); err != nil {
			return err
		} else if last > 0 {
			if err := b.setLastID(k.bucket, last); err != nil {
				return err
			}
		}
	}
	return nil
}

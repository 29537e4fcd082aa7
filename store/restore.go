package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	bolt "go.etcd.io/bbolt"
)

// restoredKey is in metaBucket from when a database is known to be a copy from the
// past until the bot has looked after its live games.
var restoredKey = []byte("restored")

// Restored reports whether the database is a backup that the bot hasn't yet
// looked after. What it holds may have changed since it was copied.
func (tx *Tx) Restored() (bool, error) {
	stored, err := tx.get(metaBucket, restoredKey)
	return stored != nil, err
}

// SetRestored sets what [Tx.Restored] reports.
func (tx *Tx) SetRestored(restored bool) error {
	if !restored {
		return tx.set(entry{metaBucket, restoredKey, nil})
	}
	return tx.set(sealed(metaBucket, restoredKey, []byte("true")))
}

// SkipIDs makes sure that no game and no tournament gets one of its next count ids.
func (tx *Tx) SkipIDs(count uint64) error {
	for _, k := range kinds {
		if !k.numbered {
			continue
		}
		last, err := tx.lastID(k.bucket)
		if err != nil {
			return err
		}
		if _, err := tx.nextID(k.bucket, last+count); err != nil {
			return err
		}
	}
	return nil
}

// Restore puts a copy of the file at backup in the place of the one at path. It
// returns where that one is kept, or "" if there was none. It fails with
// ErrLocked while a bot uses path. The backup may have any format, and is unchanged.
func Restore(ctx context.Context, backup, path string) (kept string, err error) {
	if IsPostgres(backup) || IsPostgres(path) {
		return "", fmt.Errorf("restoring PostgreSQL: %w", errors.ErrUnsupported)
	}
	path = followLinks(path)
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", ErrForeign
	}
	partial := path + ".restoring"
	if err := cmp.Or(refuseLocked(path), refuseLocked(partial)); err != nil {
		return "", err
	}
	defer func() { _ = os.Remove(partial) }()
	if err := copyFile(ctx, backup, partial); err != nil {
		return "", err
	}
	if err := verifyFile(ctx, partial, allPages); err != nil {
		return "", err
	}
	// A bot that started meanwhile keeps its file.
	if err := cmp.Or(markRestored(partial), refuseLocked(path)); err != nil {
		return "", err
	}
	if kept, err = freeName(path + ".before-restore"); err != nil {
		return "", err
	}
	if err := os.Rename(path, kept); errors.Is(err, fs.ErrNotExist) {
		kept = ""
	} else if err != nil {
		return "", err
	}
	return kept, rename(partial, path)
}

func markRestored(path string) error {
	db, err := openBolt(path, bolt.Options{})
	if err != nil {
		return err
	}
	db.AllocSize = db.Info().PageSize // Or the copy would grow by up to 16 MB.
	return errors.Join(catchPanics(func() error {
		return db.Update(func(tx *bolt.Tx) error { return (&Tx{keyValues: boltTx{tx}}).SetRestored(true) })
	}), db.Close())
}

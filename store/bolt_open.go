package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"runtime"
	"strconv"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	lockWait = 500 * time.Millisecond
	// startPages is how many pages are checked at start-up: 4 MB, as a rule.
	startPages = 1024
	allPages   = math.MaxInt
	// growthStep is how far the file is extended at a time. With a large mapping,
	// bbolt's default would make even an empty database take 16 MB.
	growthStep = 1 << 20
)

var errBlank = fmt.Errorf("the database is empty: %w", fs.ErrNotExist)

// openToWrite lays out a database if there is none, and writes nothing otherwise.
func openToWrite(ctx context.Context, path string) (*bolt.DB, error) {
	err := verifyFile(ctx, path, startPages)
	isNew := errors.Is(err, fs.ErrNotExist)
	if err != nil && !isNew {
		return nil, err
	}
	db, err := openWithRoom(path)
	if err != nil || !isNew {
		return db, err
	}
	if err := db.Update(func(tx *bolt.Tx) error { return writeFormat(boltTx{tx}) }); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// openWithRoom maps far more than the file holds, which takes address space but no memory.
// When a file outgrows its mapping, bbolt stops every transaction until the open
// reads have ended, and a backup is one long read.
func openWithRoom(path string) (*bolt.DB, error) {
	options := bolt.Options{FreelistType: bolt.FreelistMapType}
	// Windows would make the file as large as the mapping, and 32 bits have no addresses to spare.
	// Under a limit, a mapping that just fits would leave none for Go's own memory.
	if runtime.GOOS == "windows" || strconv.IntSize < 64 || addressesAreLimited() {
		return openBolt(path, options)
	}
	roomy := options
	roomy.InitialMmapSize = 1 << 30
	if info, err := os.Stat(path); err == nil {
		roomy.InitialMmapSize += 2 * int(info.Size())
	}
	db, err := openBolt(path, roomy)
	if errors.Is(err, syscall.ENOMEM) {
		return openBolt(path, options)
	}
	if err == nil {
		db.AllocSize = growthStep
	}
	return db, err
}

// readFile runs read on a database that it neither creates nor changes, once
// that many of its pages are found sound.
func readFile(ctx context.Context, path string, pages int, read func(*Tx) error) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return ErrForeign
	case info.Size() == 0:
		return errBlank
	}
	db, err := openBolt(path, bolt.Options{ReadOnly: true})
	if err != nil {
		return err
	}
	return errors.Join(catchPanics(func() error {
		return db.View(func(tx *bolt.Tx) error {
			if err := inspect(ctx, tx, pages); err != nil {
				return err
			}
			return read(&Tx{keyValues: boltTx{tx}})
		})
	}), db.Close())
}

// verifyFile fails unless path holds a database in which that many pages are sound.
func verifyFile(ctx context.Context, path string, pages int) error {
	return readFile(ctx, path, pages, func(*Tx) error { return nil })
}

func openBolt(path string, options bolt.Options) (*bolt.DB, error) {
	options.Timeout = lockWait
	db, err := bolt.Open(path, 0o600, &options)
	_, fromSystem := errors.AsType[syscall.Errno](err)
	switch {
	case err == nil, fromSystem:
		return db, err
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, ErrLocked
	case wasDatabase(path):
		return nil, fmt.Errorf("%w (%w)", ErrDamaged, err)
	default:
		return nil, ErrForeign
	}
}

// wasDatabase reports whether a file starts as bbolt's do, or was wiped.
func wasDatabase(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	head := make([]byte, magicAt+4)
	_, _ = io.ReadFull(file, head) // What is missing stays zero.
	return native.Uint32(head[magicAt:]) == magic || bytes.Equal(head, make([]byte, len(head)))
}

func inspect(ctx context.Context, tx *bolt.Tx, pages int) error {
	file, err := os.Open(tx.DB().Path())
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err != nil {
		return err
	} else if info.Size() < tx.Size() {
		return fmt.Errorf("%w (it is cut short, at %d bytes of %d)", ErrDamaged, info.Size(), tx.Size())
	}
	if err := checkPages(ctx, file, tx, pages); err != nil {
		return err
	}
	if first, _ := tx.Cursor().First(); first == nil {
		return errBlank
	}
	if err := checkFormat(boltTx{tx}); err != nil {
		return err
	}
	return tx.ForEach(func(name []byte, found *bolt.Bucket) error {
		if found == nil || !isBucket(bucket(name)) {
			return fmt.Errorf("%w (it has an unknown part, %.40q)", ErrDamaged, name)
		}
		return nil
	})
}

func refuseLocked(path string) error {
	db, err := openBolt(path, bolt.Options{ReadOnly: true})
	if err == nil {
		return db.Close()
	} else if errors.Is(err, ErrLocked) {
		return err
	}
	return nil
}

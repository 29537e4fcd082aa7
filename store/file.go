package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"math"
	"os"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	lockWait = 500 * time.Millisecond
	// startKeys is how many keys of each bucket are read at start-up. A database
	// with no more than that is checked whole.
	startKeys = 5000
	allKeys   = math.MaxInt
)

var errBlank = fmt.Errorf("the database is empty: %w", fs.ErrNotExist)

// openToWrite lays out a database if there is none, and writes nothing otherwise.
func openToWrite(ctx context.Context, path string) (*bolt.DB, error) {
	err := readFile(ctx, path, startKeys, func(*Tx) error { return nil })
	isNew := errors.Is(err, fs.ErrNotExist)
	if err != nil && !isNew {
		return nil, err
	}
	db, err := openBolt(path, bolt.Options{FreelistType: bolt.FreelistMapType})
	if err != nil || !isNew {
		return db, err
	}
	if err := db.Update(func(tx *bolt.Tx) error { return writeFormat(boltTx{tx}) }); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// readFile runs read on a database that it neither creates nor changes, once
// the first keys of each bucket are found sound.
func readFile(ctx context.Context, path string, keys int, read func(*Tx) error) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return ErrForeign
	case info.Size() == 0:
		return errBlank
	}
	db, err := openBolt(path, bolt.Options{ReadOnly: true, PreLoadFreelist: true})
	if err != nil {
		return err
	}
	return errors.Join(caught(func() error {
		return db.View(func(tx *bolt.Tx) error {
			if err := inspect(ctx, tx, keys); err != nil {
				return err
			}
			return read(&Tx{keyValues: boltTx{tx}})
		})
	}), db.Close())
}

func openBolt(path string, options bolt.Options) (db *bolt.DB, err error) {
	var file *os.File
	options.Timeout = lockWait
	options.OpenFile = func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flag, mode)
		return file, err
	}
	err = caught(func() (err error) {
		defer blameFile()
		db, err = bolt.Open(path, 0o600, &options)
		return err
	})
	_, fromSystem := errors.AsType[syscall.Errno](err)
	switch {
	case err == nil, fromSystem:
		return db, err
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, ErrLocked
	case errors.Is(err, ErrDamaged):
		// A panic leaves the file open.
		return nil, errors.Join(err, file.Close())
	case wasDatabase(path):
		return nil, damaged(err)
	default:
		return nil, ErrForeign
	}
}

// wasDatabase reports whether a file starts as bbolt's do, or was wiped.
func wasDatabase(path string) bool {
	const magic, magicAt = 0xED0CDAED, 16
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	head := make([]byte, magicAt+4)
	_, _ = io.ReadFull(file, head) // What is missing stays zero.
	return binary.NativeEndian.Uint32(head[magicAt:]) == magic || bytes.Equal(head, make([]byte, len(head)))
}

func inspect(ctx context.Context, tx *bolt.Tx, keys int) error {
	defer blameFile()
	if info, err := os.Stat(tx.DB().Path()); err != nil {
		return err
	} else if info.Size() < tx.Size() {
		return fmt.Errorf("%w (it is cut short, at %d bytes of %d)", ErrDamaged, info.Size(), tx.Size())
	}
	if first, _ := tx.Cursor().First(); first == nil {
		return errBlank
	}
	if err := checkFormat(boltTx{tx}); err != nil {
		return err
	}
	whole := true
	err := tx.ForEach(func(name []byte, found *bolt.Bucket) error {
		if found == nil || !isBucket(bucket(name)) {
			return fmt.Errorf("%w (it has an unknown part, %.40q)", ErrDamaged, name)
		}
		ended, err := walk(ctx, found, keys)
		whole = whole && ended
		return err
	})
	if err != nil || !whole {
		return err
	}
	return checkPages(tx)
}

// checkPages comes after the walk, since bbolt's Check runs on a goroutine where
// a fault is fatal. It also trusts each page's length, so those are checked first.
func checkPages(tx *bolt.Tx) error {
	pages := int(tx.Size()) / tx.DB().Info().PageSize
	for id := 2; id < pages; id++ {
		page, err := tx.Page(id)
		if err != nil {
			return err
		}
		if page.Type != "free" {
			if id += page.OverflowCount; id >= pages {
				return fmt.Errorf("%w (page %d runs past the end)", ErrDamaged, page.ID)
			}
		}
	}
	var first error
	for err := range tx.Check() {
		first = cmp.Or(first, err)
	}
	return damaged(first)
}

// walk reads the first keys of a bucket, and reports whether that was all of them.
func walk(ctx context.Context, found *bolt.Bucket, keys int) (ended bool, err error) {
	cursor := found.Cursor()
	for key, value := cursor.First(); key != nil; key, value = cursor.Next() {
		if keys--; keys < 0 || ctx.Err() != nil {
			cursor.Last()
			return false, ctx.Err()
		}
		// Looking the key up reads the branches above it, and summing reads every byte.
		if again := found.Get(key); again == nil || crc32.ChecksumIEEE(again) != crc32.ChecksumIEEE(value) {
			return false, fmt.Errorf("%w (its keys are out of order)", ErrDamaged)
		}
	}
	return true, nil
}

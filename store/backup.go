package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	bolt "go.etcd.io/bbolt"
)

// Backup writes a consistent copy of the database to path, while it stays in
// use. The copy is made at path + ".partial", and takes its name only once it
// is on disk and its pages are found sound. However it is put back, [Tx.Restored]
// then reports that. PostgreSQL has its own tools.
func (s *Store) Backup(ctx context.Context, path string) error {
	file, isFile := s.backend.(*boltFile)
	if !isFile {
		return fmt.Errorf("copying PostgreSQL to a file: %w", errors.ErrUnsupported)
	}
	return file.backup(ctx, path, 0, markRestored)
}

// backup fails unless the disk has room for the copy and for spare bytes more.
// finish, if it isn't nil, may change the copy before that takes its name.
func (f *boltFile) backup(ctx context.Context, path string, spare int64, finish func(path string) error) error {
	if err := f.watch.readable(); err != nil {
		return err
	}
	partial := path + ".partial"
	defer func() { _ = os.Remove(partial) }()
	if err := f.copyTo(ctx, partial, spare); err != nil {
		return err
	}
	if err := verifyFile(ctx, partial, allPages); err != nil {
		return err
	}
	if finish != nil {
		if err := finish(partial); err != nil {
			return err
		}
	}
	return rename(partial, path)
}

func (f *boltFile) copyTo(ctx context.Context, path string, spare int64) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	out := cancellable{ctx, file}
	err = f.db.View(func(tx *bolt.Tx) error {
		size, err := tx.WriteTo(out)
		if err != nil || spare == 0 {
			return err
		}
		// The spare bytes are really written, since asking for the free space would overlook a quota.
		if _, err := io.CopyN(out, rand.NewChaCha8([32]byte{}), spare); err != nil {
			return err
		}
		return file.Truncate(size)
	})
	return cmp.Or(err, file.Sync(), file.Close())
}

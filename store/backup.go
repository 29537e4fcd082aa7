package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

// Backup writes a consistent copy of the database to path, while it stays in
// use. The copy is made at path + ".partial", and takes its name only once it
// is on disk and its pages are found sound. PostgreSQL has its own tools.
func (s *Store) Backup(ctx context.Context, path string) error {
	file, isFile := s.backend.(*boltFile)
	if !isFile {
		return fmt.Errorf("copying PostgreSQL to a file: %w", errors.ErrUnsupported)
	}
	partial := path + ".partial"
	defer func() { _ = os.Remove(partial) }()
	if err := file.copyTo(ctx, partial); err != nil {
		return err
	}
	if err := readFile(ctx, partial, allPages, func(*Tx) error { return nil }); err != nil {
		return err
	}
	if err := os.Rename(partial, path); err != nil {
		return err
	}
	// Not every system can sync a folder.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}

func (f *boltFile) copyTo(ctx context.Context, path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	err = f.db.View(func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(cancellable{ctx, file})
		return err
	})
	return errors.Join(err, file.Sync(), file.Close())
}

// cancellable keeps a long copy from holding up a stop.
type cancellable struct {
	ctx context.Context
	to  io.Writer
}

func (c cancellable) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.to.Write(data)
}

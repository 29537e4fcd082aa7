package store

import (
	"context"
	"errors"
	"fmt"
	"sync"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// boltFile is the backend of a single process.
type boltFile struct {
	db        *bolt.DB
	watch     *fileWatch
	writes    chan write
	closing   chan struct{}
	closeOnce sync.Once
	writer    sync.WaitGroup
}

func openFile(ctx context.Context, path string) (*boltFile, error) {
	db, err := openToWrite(ctx, path)
	if err != nil {
		return nil, err
	}
	watch, err := watchFile(path, db.Info().PageSize)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	f := &boltFile{db: db, watch: watch, writes: make(chan write), closing: make(chan struct{})}
	f.writer.Go(f.commitGroups)
	return f, nil
}

func (f *boltFile) close() error {
	f.closeOnce.Do(func() { close(f.closing) })
	f.writer.Wait()
	defer func() { _ = f.watch.file.Close() }()
	return f.db.Close()
}

func (f *boltFile) view(_ context.Context, read func(keyValues) error) error {
	select {
	case <-f.closing:
		return ErrClosed
	default:
	}
	if err := f.watch.readable(); err != nil {
		return err
	}
	err := catchPanics(func() error {
		return f.db.View(func(snapshot *bolt.Tx) error { return read(boltTx{snapshot}) })
	})
	if errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
		return ErrClosed
	}
	return err
}

func (f *boltFile) update(ctx context.Context, change func(keyValues) error) error {
	job := write{change, make(chan error, 1)}
	select {
	case f.writes <- job:
		// Returning when ctx ends could report a failure for a write that then commits.
		return <-job.done
	case <-f.closing:
		return ErrClosed
	case <-ctx.Done():
		return fmt.Errorf("waiting to write: %w", ctx.Err())
	}
}

// write is the one way to change the file.
func (f *boltFile) write(change func(*bolt.Tx) error) error {
	return f.watch.write(func() error {
		return catchPanics(func() error {
			defer markPanicAsDamage()
			return f.db.Update(change)
		})
	})
}

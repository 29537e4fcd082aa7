package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const maxGroup = 256

var errNothingWritten = errors.New("nothing to commit")

// boltFile is the backend of a single process.
type boltFile struct {
	db        *bolt.DB
	watch     *fileWatch
	writes    chan write
	closing   chan struct{}
	closeOnce sync.Once
	writer    sync.WaitGroup
}

type write struct {
	change func(keyValues) error
	done   chan error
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
	err := caught(func() error {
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

// syncInterval is the least time from the start of one synced commit to the next. A sync
// costs as much CPU as several changes, so a busy bot on a fast disk gains by larger groups.
const syncInterval = 2 * time.Millisecond

// commitGroups commits whatever is waiting with one sync to disk. Unlike bbolt's Batch it
// doesn't delay a lone change, and a refused change doesn't rerun the others of its group.
func (f *boltFile) commitGroups() {
	var began time.Time
	for {
		select {
		case first := <-f.writes:
			if !f.db.NoSync {
				time.Sleep(syncInterval - time.Since(began))
			}
			began = time.Now()
			f.commit(f.gather(first))
		case <-f.closing:
			return
		}
	}
}

func (f *boltFile) gather(first write) []write {
	group := []write{first}
	for len(group) < maxGroup {
		select {
		case next := <-f.writes:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

func (f *boltFile) commit(group []write) {
	refusals := make([]error, len(group))
	err := f.write(func(shared *bolt.Tx) error { return runAll(boltTx{shared}, group, refusals) })
	for index, job := range group {
		if err == nil || errors.Is(err, errNothingWritten) {
			job.done <- refusals[index]
		} else {
			// Even a change that refused gets this error, since it may have read another change's
			// write, which is now lost.
			job.done <- fmt.Errorf("%w: %w", ErrUnwritable, err)
		}
	}
}

// write is the one way to change the file.
func (f *boltFile) write(change func(*bolt.Tx) error) error {
	return f.watch.write(func() error {
		return caught(func() error {
			defer blameFile()
			return f.db.Update(change)
		})
	})
}

// runAll keeps a refusal or a panic to the change that caused it.
func runAll(shared boltTx, group []write, refusals []error) error {
	written := false
	for index, job := range group {
		share := &undoable{boltTx: shared}
		err := caught(func() error { return job.change(share) })
		if refusals[index] = cmp.Or(err, share.failure); refusals[index] == nil {
			written = written || len(share.undo) > 0
		} else if err := share.rollBack(); err != nil {
			return err
		}
	}
	if !written {
		return errNothingWritten
	}
	return nil
}

// undoable is one change's share of a transaction, with what it overwrote.
type undoable struct {
	boltTx
	undo []entry
	// failure is the first write that bbolt refused.
	failure error
}

func (u *undoable) set(e entry) error {
	before, err := u.get(e.bucket, e.key)
	if err == nil {
		u.undo = append(u.undo, entry{e.bucket, e.key, bytes.Clone(before)})
		err = u.boltTx.set(e)
	}
	u.failure = cmp.Or(u.failure, err)
	return err
}

func (u *undoable) rollBack() error {
	for _, e := range slices.Backward(u.undo) {
		if err := u.boltTx.set(e); err != nil {
			return err
		}
	}
	return nil
}

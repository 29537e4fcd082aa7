package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
)

// maxGroup is the most changes that share a commit.
const maxGroup = 256

var errNothingWritten = errors.New("nothing to commit")

// write is a change that waits for its commit.
type write struct {
	change func(keyValues) error
	done   chan error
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

// runAll runs a group's changes in one transaction. A change that fails or panics is rolled
// back alone, and its error goes in refusals.
func runAll(shared boltTx, group []write, refusals []error) error {
	written := false
	for index, job := range group {
		share := &undoable{boltTx: shared}
		err := catchPanics(func() error { return job.change(share) })
		refusals[index] = cmp.Or(err, share.failure)
		if refusals[index] == nil {
			written = written || len(share.undo) > 0 || share.tookID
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
	// tookID says that an id was taken. That needs a commit, but is not undone.
	tookID bool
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

func (u *undoable) nextID(name bucket, least uint64) (uint64, error) {
	u.tookID = true
	return u.boltTx.nextID(name, least)
}

func (u *undoable) rollBack() error {
	for _, e := range slices.Backward(u.undo) {
		if err := u.boltTx.set(e); err != nil {
			return err
		}
	}
	return nil
}

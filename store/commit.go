package store

import (
	"errors"
	"fmt"

	bolt "go.etcd.io/bbolt"
)

const maxGroup = 256

var errNothingWritten = errors.New("nothing to commit")

type write struct {
	change func(*Tx) error
	done   chan error
	// tx is what change ran on.
	tx Tx
}

// commitGroups commits whatever is waiting with one sync to disk. Unlike bbolt's
// Batch it has no timer, and a refused change doesn't rerun its neighbours.
func (s *Store) commitGroups() {
	for {
		select {
		case first := <-s.writes:
			s.commit(s.gather(first))
		case <-s.closing:
			return
		}
	}
}

func (s *Store) gather(first *write) []*write {
	group := []*write{first}
	for len(group) < maxGroup {
		select {
		case next := <-s.writes:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

func (s *Store) commit(group []*write) {
	refusals := make([]error, len(group))
	err := caught(func() error {
		defer blameFile()
		return s.db.Update(func(shared *bolt.Tx) error { return runAll(boltTx{shared}, group, refusals) })
	})
	for index, job := range group {
		if err == nil || errors.Is(err, errNothingWritten) {
			job.done <- refusals[index]
		} else {
			// A refusal may rest on a neighbour's write, which is now lost.
			job.done <- fmt.Errorf("%w: %w", ErrUnwritable, err)
		}
	}
}

// runAll keeps a refusal or a panic to the change that caused it.
func runAll(shared keyValues, group []*write, refusals []error) error {
	written := false
	for index, job := range group {
		job.tx = Tx{keyValues: shared, indexed: map[address][]entry{}}
		if refusals[index] = caught(func() error { return job.change(&job.tx) }); refusals[index] == nil {
			written = written || len(job.tx.undo) > 0
		} else if err := job.tx.rollBack(); err != nil {
			return err
		}
	}
	if !written {
		return errNothingWritten
	}
	return nil
}

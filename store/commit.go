package store

import (
	"errors"
	"fmt"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
)

const maxGroup = 256

var errNothingWritten = errors.New("nothing to commit")

type write struct {
	change func(*Tx) error
	done   chan error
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
	err := s.db.Update(func(shared *bolt.Tx) error {
		written := false
		for index, job := range group {
			tx := &Tx{keyValues: boltTx{shared}, indexed: map[address][]entry{}}
			if refusals[index] = tx.run(job.change); refusals[index] == nil {
				written = written || len(tx.undo) > 0
			} else if err := tx.rollBack(); err != nil {
				return err
			}
		}
		if !written {
			return errNothingWritten
		}
		return nil
	})
	for index, job := range group {
		if err == nil || errors.Is(err, errNothingWritten) {
			job.done <- refusals[index]
		} else {
			// A refusal may rest on a neighbour's write, which is now lost.
			job.done <- fmt.Errorf("writing to the database: %w", err)
		}
	}
}

// run keeps a panic to the change that caused it.
func (tx *Tx) run(change func(*Tx) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a transaction: %v\n%s", cause, debug.Stack())
		}
	}()
	return change(tx)
}

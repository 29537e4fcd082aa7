// Package store remembers games and players, in one bbolt file.
//
// Everything is read in [Store.View] and changed in [Store.Update]. The store
// keeps its indexes in step with the records, and knows no rule of the game.
package store

import (
	"context"
	"errors"
	"fmt"
	"sync"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Why a database can't be opened.
var (
	ErrLocked  = errors.New("another process is using the database")
	ErrForeign = errors.New("the file is not a quartobot database")
	ErrNewer   = errors.New("the database comes from a newer release")
	// ErrDamaged can also end a transaction, since a large file isn't read whole.
	ErrDamaged = errors.New("the database is damaged")
)

// Why a transaction can fail.
var (
	ErrNotFound = errors.New("no such record")
	// ErrSeatTaken refuses a second live game for a person in one channel.
	ErrSeatTaken = errors.New("the player already has a seat in this channel")
	ErrClosed    = errors.New("the store is closed")
	// ErrUnwritable means that nothing was written, as on a full or read-only disk.
	ErrUnwritable = errors.New("the database can't be written to")
	// ErrUnreadable is met once for a record. Its bytes are then kept elsewhere,
	// and it is no longer found.
	ErrUnreadable = errors.New("an unreadable record is set aside")
)

// Why [Import] can fail, besides the reasons of [Open].
var (
	ErrNotEmpty  = errors.New("the database already holds data")
	ErrBadExport = errors.New("the export can't be read")
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db      *bolt.DB
	writes  chan *write
	closing chan struct{}
	close   sync.Once
	writer  sync.WaitGroup
}

// Open opens the database at path, and creates it if there is none. A file that
// it refuses is left as it was.
func Open(ctx context.Context, path string) (*Store, error) {
	// A start that is cancelled ends at its next step, with no blame on the file.
	db, err := openToWrite(context.WithoutCancel(ctx), path)
	if err != nil {
		return nil, err
	}
	s := &Store{db: db, writes: make(chan *write), closing: make(chan struct{})}
	s.writer.Go(s.commitGroups)
	return s, nil
}

// Close waits for the writes under way, and releases the file.
func (s *Store) Close() error {
	s.close.Do(func() { close(s.closing) })
	s.writer.Wait()
	return s.db.Close()
}

// View runs read on a consistent snapshot. The Tx is valid until read returns.
func (s *Store) View(ctx context.Context, read func(*Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	var tx Tx
	err := caught(func() error {
		return s.db.View(func(snapshot *bolt.Tx) error {
			tx.keyValues = boltTx{snapshot}
			return read(&tx)
		})
	})
	if errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
		return ErrClosed
	}
	return s.setAside(ctx, &tx, err)
}

// Update runs change, and keeps all of its writes or, if it returns an error or
// panics, none. A nil error means that they are on disk.
//
// Updates take effect one after another, so change must be quick: no search,
// drawing or network. It may be run again, so it must only touch its Tx and
// overwrite its caller's variables.
func (s *Store) Update(ctx context.Context, change func(*Tx) error) error {
	job := &write{change: change}
	err := s.submit(ctx, job)
	return s.setAside(ctx, &job.tx, err)
}

func (s *Store) submit(ctx context.Context, job *write) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	job.done = make(chan error, 1)
	select {
	case s.writes <- job:
		// Leaving now could hide a write that goes through.
		return <-job.done
	case <-s.closing:
		return ErrClosed
	case <-ctx.Done():
		return fmt.Errorf("waiting to write: %w", ctx.Err())
	}
}

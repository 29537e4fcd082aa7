// Package store remembers games and players, in one bbolt file.
//
// Everything is read in [Store.View] and changed in [Store.Update]. The store
// keeps its indexes in step with the records, and knows no rule of the game.
package store

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Why a database can't be opened.
var (
	ErrLocked  = errors.New("another process is using the database")
	ErrForeign = errors.New("the file is not a quartobot database")
	ErrNewer   = errors.New("the database comes from a newer release")
)

// Why a transaction can fail.
var (
	ErrNotFound = errors.New("no such record")
	// ErrSeatTaken refuses a second live game for a person in one channel.
	ErrSeatTaken = errors.New("the player already has a seat in this channel")
	ErrClosed    = errors.New("the store is closed")
)

const lockWait = 500 * time.Millisecond

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db      *bolt.DB
	writes  chan *write
	closing chan struct{}
	close   sync.Once
	writer  sync.WaitGroup
}

// Open opens the database at path, and creates it if there is none.
func Open(_ context.Context, path string) (*Store, error) {
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockWait, FreelistType: bolt.FreelistMapType})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, ErrLocked
	case errors.Is(err, bolterrors.ErrInvalid), isTooSmall(err):
		return nil, ErrForeign
	case err != nil:
		return nil, err
	}
	if err := db.Update(prepare); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	s := &Store{db: db, writes: make(chan *write), closing: make(chan struct{})}
	s.writer.Go(s.commitGroups)
	return s, nil
}

// isTooSmall spots a file of under two pages, for which bbolt has no named error.
func isTooSmall(err error) bool {
	return err != nil && strings.Contains(err.Error(), "file size too small")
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
	err := s.db.View(func(tx *bolt.Tx) error { return read(&Tx{keyValues: boltTx{tx}}) })
	if errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
		return ErrClosed
	}
	return err
}

// Update runs change, and keeps all of its writes or, if it returns an error or
// panics, none. A nil error means that they are on disk.
//
// Updates take effect one after another, so change must be quick: no search,
// drawing or network. It may be run again, so it must only touch its Tx and
// overwrite its caller's variables.
func (s *Store) Update(ctx context.Context, change func(*Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	job := &write{change: change, done: make(chan error, 1)}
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

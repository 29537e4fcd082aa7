// Package store remembers games, players and tournaments, in a bbolt file or in PostgreSQL.
//
// Everything is read in [Store.View] and changed in [Store.Update]. The store
// keeps its indexes in step with the records, and knows no rule of the game.
package store

import (
	"context"
	"errors"
	"time"
)

// Why a database can't be opened.
var (
	ErrLocked  = errors.New("another process is using the database")
	ErrForeign = errors.New("the file is not a quartobot database")
	// ErrNewer can also end a transaction that meets a record of a later release.
	ErrNewer = errors.New("the database comes from a newer release")
	// ErrMigration means that a database of an older format could not be brought to
	// today's. Nothing is lost, and the next Open goes on from there.
	ErrMigration = errors.New("the migration stopped")
	// ErrUnreachable means that PostgreSQL can't be reached, or refuses the bot.
	ErrUnreachable = errors.New("the database server can't be used")
	// ErrDamaged can also end a transaction, since a large file isn't read whole.
	ErrDamaged = errors.New("the database is damaged")
)

// Why a transaction can fail.
var (
	ErrNotFound = errors.New("no such record")
	// ErrSeatTaken refuses a second live game for a person in one channel.
	ErrSeatTaken = errors.New("the player already has a seat in this channel")
	ErrClosed    = errors.New("the store is closed")
	// ErrBusy means that another update held a record for too long. Nothing was
	// written, and the rest of the database works. A file is never busy.
	ErrBusy = errors.New("a record is in use by another update")
	// ErrUnwritable means a full or read-only disk, or a lost server. Nothing was
	// written, unless the server was lost in the middle of the commit.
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

// backend runs transactions on keys and values.
type backend interface {
	bulk
	view(ctx context.Context, read func(keyValues) error) error
	// update keeps all that change sets, or none if it fails. It may run it again.
	update(ctx context.Context, change func(keyValues) error) error
	// tryWriting writes size bytes that can't be compressed, and removes them again.
	tryWriting(ctx context.Context, size int) error
	close() error
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	// Observe, if set before the first transaction, is told of each one's end.
	Observe func(update bool, took time.Duration, err error)
	// OnTask, if set before the first transaction, is told of each task that an
	// update has added or moved, once that is on disk. It must return quickly.
	OnTask func(Task)

	backend backend
}

// Open opens the database at location, a file's path or a postgres:// URL, and
// lays it out if there is none. One that it refuses is left as it was.
//
// It migrates a database of an older format, which takes a while; see [WithLogger].
// A file is first copied beside itself, as in quarto.db.format1.
func Open(ctx context.Context, location string) (*Store, error) {
	// Opening ignores a cancellation, which would otherwise be reported as a fault of the
	// database. The migration heeds it.
	opening := context.WithoutCancel(ctx)
	var opened backend
	var err error
	if IsPostgres(location) {
		opened, err = openPostgres(opening, location)
	} else {
		opened, err = openFile(opening, location)
	}
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, opened); err != nil {
		return nil, errors.Join(err, opened.close())
	}
	return &Store{backend: opened}, nil
}

// readOnly runs read on a database that it neither creates nor changes. Of a
// file, it first checks that many pages.
func readOnly(ctx context.Context, location string, pages int, read func(*Tx) error) error {
	if IsPostgres(location) {
		return readPostgres(ctx, location, read)
	}
	return readFile(ctx, location, pages, read)
}

// Close waits for the writes under way, and releases the database and its [Lease].
func (s *Store) Close() error { return s.backend.close() }

// View runs read on a consistent snapshot. The Tx is valid until read returns.
// Like an update, it may be run again. It locks nothing. PostgreSQL ends a view
// or an update that asks nothing of it for ten seconds.
func (s *Store) View(ctx context.Context, read func(*Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	var tx Tx
	began := time.Now()
	err := s.backend.view(ctx, func(kv keyValues) error {
		tx = Tx{keyValues: readOnlyKeys{kv}}
		return read(&tx)
	})
	s.observe(false, began, err)
	return s.setAside(ctx, &tx, err)
}

// Update runs change, and keeps all of its writes or, if it returns an error or
// panics, none. A nil error means that they are on disk.
//
// A record that change has read is its own until it returns, so change must be
// quick: no search, drawing or network. It may be run again, so it must only
// touch its Tx and overwrite its caller's variables.
//
// Reading or saving a record locks it; reading through [Tx.Peek] doesn't. If a
// lock isn't free within two seconds, Update fails with ErrBusy. So that no two
// updates wait for each other, locks are taken in this order, and by id within each:
//
//  1. preferences
//  2. games
//  3. players
//  4. rivalries
//  5. the server, which [Tx.SavePlayer] also locks to save a server's first player
//  6. tournaments
//  7. the server's champion
//  8. seats, which [Tx.SaveGame] locks when a game takes them
//
// A new game may be saved last, since no other update can know its id. Two updates
// that do wait for each other both lose time, and are run again.
func (s *Store) Update(ctx context.Context, change func(*Tx) error) error {
	var tx Tx
	began := time.Now()
	err := s.update(ctx, &tx, change)
	s.observe(true, began, err)
	if err == nil && s.OnTask != nil {
		for _, task := range tx.tasks {
			s.OnTask(task)
		}
	}
	return s.setAside(ctx, &tx, err)
}

func (s *Store) observe(update bool, began time.Time, err error) {
	if s.Observe != nil {
		s.Observe(update, time.Since(began), err)
	}
}

func (s *Store) update(ctx context.Context, tx *Tx, change func(*Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return s.backend.update(ctx, func(kv keyValues) error {
		*tx = Tx{keyValues: kv, indexed: map[address][]entry{}}
		return change(tx)
	})
}

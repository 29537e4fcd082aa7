package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// postgresWait bounds each exchange with the server, waits for locks included.
	postgresWait = 10 * time.Second
	// postgresConnections is the pool's size, unless the URL sets pool_max_conns.
	postgresConnections = 16
	postgresTries       = 4

	beginView = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
	// An update locks each record before it reads it, and so sees the latest.
	beginUpdate = "BEGIN ISOLATION LEVEL READ COMMITTED"
)

// IsPostgres reports whether location is the URL of a PostgreSQL database, and
// not the path of a file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Name returns location without the password that a URL may hold.
func Name(location string) string {
	if !IsPostgres(location) {
		return location
	}
	address, err := url.Parse(location)
	// An unescaped / or ? in a password moves its rest to the path or the query.
	if err != nil || strings.Contains(address.Path+address.RawQuery+address.Fragment, "@") {
		return "postgres://…"
	}
	return "postgres://" + address.Host + address.Path
}

// postgres is the backend that several processes can share.
type postgres struct {
	pool   *pgxpool.Pool
	closed atomic.Bool
}

func connectPostgres(ctx context.Context, location string) (*postgres, error) {
	config, err := pgxpool.ParseConfig(location)
	if err != nil {
		// pgx's own error quotes the URL.
		return nil, fmt.Errorf("%w: its URL can't be read", ErrUnreachable)
	}
	if !strings.Contains(location, "pool_max_conns") {
		config.MaxConns = postgresConnections
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, unreachable(err)
	}
	ctx, cancel := context.WithTimeout(ctx, postgresWait)
	defer cancel()
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, unreachable(err)
	}
	return &postgres{pool: pool}, nil
}

// unreachable keeps pgx's account of each address that it tried to one line.
func unreachable(cause error) error {
	return fmt.Errorf("%w (%s)", ErrUnreachable, strings.Join(strings.Fields(cause.Error()), " "))
}

func (p *postgres) close() error {
	p.closed.Store(true)
	p.pool.Close()
	return nil
}

func (p *postgres) view(ctx context.Context, read func(keyValues) error) error {
	return p.transact(ctx, beginView, read)
}

func (p *postgres) update(ctx context.Context, change func(keyValues) error) error {
	// Leaving in the middle of a commit could hide a write that goes through.
	return p.transact(context.WithoutCancel(ctx), beginUpdate, change)
}

// transact tries again after a deadlock or a lost connection, but never once a
// commit may have gone through.
func (p *postgres) transact(ctx context.Context, begin string, work func(keyValues) error) error {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval = 20 * time.Millisecond
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		err := p.attempt(ctx, begin, work)
		if failure, failed := errors.AsType[postgresFailure](err); failed && !failure.inDoubt {
			return struct{}{}, err
		}
		return struct{}{}, backoff.Permanent(err)
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(postgresTries), backoff.WithMaxElapsedTime(postgresWait))
	if permanent, wrapped := errors.AsType[*backoff.PermanentError](err); wrapped {
		return permanent.Unwrap()
	}
	return err
}

func (p *postgres) attempt(ctx context.Context, begin string, work func(keyValues) error) error {
	if p.closed.Load() {
		return ErrClosed
	}
	waiting, cancel := context.WithTimeout(ctx, postgresWait)
	defer cancel()
	connection, err := p.pool.Acquire(waiting)
	if err != nil {
		return postgresFailure{cause: err}
	}
	// The pool discards a connection that is left inside a transaction.
	defer connection.Release()
	tx := &postgresTx{ctx: ctx, connection: connection}
	tx.queue(begin)
	if begin == beginUpdate {
		tx.queue("SET LOCAL lock_timeout = '2s'")
	}
	err = caught(func() error { return work(tx) })
	// After a failure, whatever work concluded rests on reads that didn't happen.
	if err := cmp.Or(tx.failure, err); err != nil {
		tx.rollBack()
		return err
	}
	return tx.commit()
}

// postgresFailure is the server's or the network's fault, not the transaction's.
type postgresFailure struct {
	cause error
	// inDoubt says that the connection was lost while committing.
	inDoubt bool
}

func (f postgresFailure) Error() string { return fmt.Sprintf("%v: %v", ErrUnwritable, f.cause) }

func (f postgresFailure) Unwrap() []error { return []error{ErrUnwritable, f.cause} }

func hasCode(err error, code string) bool {
	refusal, fromServer := errors.AsType[*pgconn.PgError](err)
	return fromServer && refusal.Code == code
}

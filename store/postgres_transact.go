package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// postgresTries is how often a transaction is tried when the server fails it.
	postgresTries = 4
	// busyWait is how long an update goes on asking for a lock. It leaves time to
	// answer a tap within Discord's three seconds.
	busyWait = 2 * time.Second

	deadlockDetected = "40P01"
	undefinedTable   = "42P01"
	lockNotAvailable = "55P03"
)

// opening is the statements that begin a transaction. They go out with its first read.
type opening []string

// endIfAbandoned has the server end the session, and so free its locks, if the
// process sends nothing or takes no data for ten seconds.
var endIfAbandoned = opening{"SET LOCAL idle_in_transaction_session_timeout = '10s'", "SET LOCAL tcp_user_timeout = '10s'"}

var (
	// An export goes at the pace of whatever reads it, and locks no record.
	beginExport = opening{"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}
	beginView   = slices.Concat(beginExport, endIfAbandoned)
	// An update waits only briefly for a lock. It then gives its connection and its
	// other locks back, and starts again, so that one held record holds up no others.
	beginUpdate = beginWriting("50ms")
	// A migration or an import waits longer for a lock, since starting again would repeat much work.
	beginBulk = beginWriting("2s")
)

// beginWriting opens a transaction at the level READ COMMITTED, so that a record which is
// read after it was locked is the latest.
func beginWriting(lockWait string) opening {
	return slices.Concat(opening{"BEGIN ISOLATION LEVEL READ COMMITTED", "SET LOCAL lock_timeout = '" + lockWait + "'"}, endIfAbandoned)
}

func (p *postgres) view(ctx context.Context, read func(keyValues) error) error {
	return p.transact(ctx, beginView, func(tx *postgresTx) error { return read(tx) })
}

func (p *postgres) update(ctx context.Context, change func(keyValues) error) error {
	// Cancelling in the middle of a commit could report a failure for a write that went through.
	ctx = context.WithoutCancel(ctx)
	return retry(ctx, func() error {
		if err := p.confirmLease(ctx); err != nil {
			return err
		}
		return p.attempt(ctx, beginUpdate, func(tx *postgresTx) error {
			if err := change(tx); err != nil || !p.lease.Load().doubtful() {
				return err
			}
			// The process may have been frozen since it confirmed its lease.
			return postgresFailure{cause: errLeaseDoubtful}
		})
	})
}

func (p *postgres) transact(ctx context.Context, begin opening, work func(*postgresTx) error) error {
	return retry(ctx, func() error { return p.attempt(ctx, begin, work) })
}

// retry tries again after a busy lock or a lost connection, but never once a
// commit may have gone through.
func retry(ctx context.Context, attempt func() error) error {
	pauses := backoff.ExponentialBackOff{InitialInterval: 20 * time.Millisecond, MaxInterval: 250 * time.Millisecond, Multiplier: 1.5, RandomizationFactor: 0.5}
	for began, failures := time.Now(), 0; ; {
		err := attempt()
		patience := busyWait
		if failure, failed := errors.AsType[postgresFailure](err); failed {
			if failures++; failure.inDoubt || failures == postgresTries {
				return err
			}
			patience = postgresWait
		} else if !errors.Is(err, ErrBusy) {
			return err
		}
		pause := pauses.NextBackOff()
		if time.Since(began)+pause > patience {
			return err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (p *postgres) attempt(ctx context.Context, begin opening, work func(*postgresTx) error) error {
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
	for _, statement := range begin {
		tx.queue(statement)
	}
	err = catchPanics(func() error { return work(tx) })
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

func failureOf(cause error, inDoubt bool) error {
	if hasCode(cause, lockNotAvailable) || hasCode(cause, deadlockDetected) {
		return ErrBusy
	}
	return postgresFailure{cause, inDoubt}
}

func hasCode(err error, code string) bool {
	refusal, fromServer := errors.AsType[*pgconn.PgError](err)
	return fromServer && refusal.Code == code
}

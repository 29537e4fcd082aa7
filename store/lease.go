package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	// leaseTerm is how long a lease lasts after its renewal, by the server's clock.
	leaseTerm = 15 * time.Second
	// leaseTrust is how long its holder writes without asking the server again.
	leaseTrust = 10 * time.Second
	// releaseWait keeps a lost server from holding up a stop.
	releaseWait = 2 * time.Second
)

// ErrLeased means that another process holds a conflicting [Lease].
var ErrLeased = errors.New("another process holds a lease")

var errLeaseDoubtful = errors.New("this process's lease may have run out")

// Lease is a process's claim to a part of the work on a shared database.
type Lease struct {
	// Holder tells the host which process this is.
	Holder string
	// Claim says which part, in words that only Conflicts needs to understand.
	Claim string
	// Conflicts reports whether another process's Claim rules this one out.
	Conflicts func(claim string) bool
}

// HoldLease takes the store's one lease, or renews it, for 15 seconds or until
// [Store.Close]. It fails with ErrLeased, and names the holder, while another
// process has a conflicting one. A file needs no lease, since one process has it.
//
// Once the lease was taken, every update fails with ErrUnwritable and ErrLeased
// if it has run out and another process has taken its place. HoldLease must not
// be called from several goroutines at once.
func (s *Store) HoldLease(ctx context.Context, lease Lease) error {
	p, shared := s.backend.(*postgres)
	if !shared {
		return nil
	}
	held := p.lease.Load()
	if held == nil {
		held = &heldLease{Lease: lease, id: rand.Text()}
	}
	// Cancelling could leave a lease taken without this process knowing, and Close would not release it.
	ctx = context.WithoutCancel(ctx)
	return retry(ctx, func() error { return p.holdLease(ctx, *held) })
}

type heldLease struct {
	Lease
	id string
	// confirmed is when the latest renewal that succeeded was sent.
	confirmed time.Time
}

// doubtful reports whether the lease may have run out. It reads the wall clock too, since
// the monotonic one stops while a machine sleeps.
func (l *heldLease) doubtful() bool {
	return l != nil && max(time.Since(l.confirmed), time.Since(l.confirmed.Round(0))) > leaseTrust
}

// confirmLease keeps a process that was frozen or cut off from writing over the
// work of the one that replaced it.
func (p *postgres) confirmLease(ctx context.Context) error {
	held := p.lease.Load()
	if !held.doubtful() {
		return nil
	}
	err := p.holdLease(ctx, *held)
	if errors.Is(err, ErrLeased) {
		return fmt.Errorf("%w: %w", ErrUnwritable, err)
	}
	return err
}

func (p *postgres) holdLease(ctx context.Context, lease heldLease) error {
	lease.confirmed = time.Now()
	renewed, err := p.renewLease(ctx, lease.id)
	if err == nil && !renewed {
		err = p.attempt(ctx, beginUpdate, lease.take)
	}
	if err == nil {
		p.lease.Store(&lease)
	}
	return err
}

// renewLease succeeds as long as no other process has cleared the lease away. It
// is one message and takes no shared lock, so no frozen process can hold it up.
func (p *postgres) renewLease(ctx context.Context, id string) (renewed bool, err error) {
	err = p.attempt(ctx, beginBulk, func(tx *postgresTx) error {
		tx.queue(`WITH renewed AS (UPDATE quartobot_leases SET expires = clock_timestamp() + $2::interval, taken_in = tableoid
			WHERE id = $1 RETURNING id) SELECT count(*) > 0 FROM renewed`, id, leaseTerm).
			QueryRow(func(row pgx.Row) error { return row.Scan(&renewed) })
		return nil
	})
	return renewed, err
}

func (l heldLease) take(tx *postgresTx) error {
	tx.lock(metaBucket, []byte("leases"))
	// A lease that ends too far ahead dates from before the server's clock was set back.
	tx.queue(`DELETE FROM quartobot_leases WHERE id = $1 OR taken_in <> tableoid
		OR expires NOT BETWEEN clock_timestamp() AND clock_timestamp() + 2 * $2::interval`, l.id, leaseTerm)
	var conflict error
	tx.queue("SELECT holder, claim FROM quartobot_leases ORDER BY claim DESC").Query(func(rows pgx.Rows) error {
		var other Lease
		_, err := pgx.ForEachRow(rows, []any{&other.Holder, &other.Claim}, func() error {
			if l.Conflicts(other.Claim) {
				conflict = fmt.Errorf("%w on %s (%s)", ErrLeased, other.Claim, other.Holder)
			}
			return nil
		})
		return err
	})
	if err := tx.flush(); err != nil {
		return err
	} else if conflict != nil {
		return conflict
	}
	tx.queue("INSERT INTO quartobot_leases VALUES ($1, $2, $3, clock_timestamp() + $4::interval, 'quartobot_leases'::regclass)",
		l.id, l.Holder, l.Claim, leaseTerm)
	return nil
}

// releaseLease spares the next process a wait. If it fails, the lease runs out.
func (p *postgres) releaseLease() {
	held := p.lease.Load()
	if held == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), releaseWait)
	defer cancel()
	_ = p.transact(ctx, beginUpdate, func(tx *postgresTx) error {
		tx.queue("DELETE FROM quartobot_leases WHERE id = $1", held.id)
		return nil
	})
}

package store_test

import (
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/quarto-bot/quartobot/store"
)

func (d database) lease(claim string) error {
	return d.HoldLease(d.t.Context(), store.Lease{Holder: "the holder", Claim: claim, Conflicts: func(other string) bool { return other == claim }})
}

func TestALeaseKeepsOthersOutUntilItsStoreIsClosed(t *testing.T) {
	first := openAt(t, newPostgres(t))
	second, third := openAt(t, first.path), openAt(t, first.path)
	check(t, errors.Join(first.lease("north"), first.lease("north"), third.lease("south")))
	err := second.lease("north")
	if wantError(t, err, store.ErrLeased); !strings.Contains(err.Error(), "north (the holder)") {
		t.Errorf("the refusal is %q", err)
	}
	// Leases are no data.
	_, err = store.Import(t.Context(), first.path, strings.NewReader(export(t, filled(t, 1))))
	check(t, errors.Join(err, first.Close(), second.lease("north")))
}

func TestOneOfThoseThatAskTogetherGetsTheLease(t *testing.T) {
	location := newPostgres(t)
	var holders atomic.Int32
	var asking sync.WaitGroup
	for _, d := range []database{openAt(t, location), openAt(t, location), openAt(t, location), openAt(t, location)} {
		asking.Go(func() {
			if err := d.lease("north"); err == nil {
				holders.Add(1)
			} else if !errors.Is(err, store.ErrLeased) {
				t.Error(err)
			}
		})
	}
	if asking.Wait(); holders.Load() != 1 {
		t.Errorf("%d got the lease", holders.Load())
	}
}

func TestAStoreWhoseLeaseWasTakenOverWritesNoMore(t *testing.T) {
	for name, lapse := range map[string]string{
		"it ran out":                      "expires = now() - interval '1s'",
		"the server's clock was set back": "expires = now() + interval '1h'",
	} {
		t.Run(name, func(t *testing.T) {
			frozen := openAt(t, newPostgres(t))
			next := openAt(t, frozen.path)
			check(t, frozen.lease("north"))
			freeze := func() {
				execute(t, frozen.path, "UPDATE quartobot_leases SET "+lapse)
				store.AgeLease(frozen.Store)
			}

			// While nobody else wants the lease, a write takes it up again.
			freeze()
			check(t, frozen.Update(t.Context(), func(tx *store.Tx) error { return addWin(tx, "10") }))
			wantError(t, next.lease("north"), store.ErrLeased)

			takeOver := sync.OnceValue(func() error { freeze(); return next.lease("north") })
			err := frozen.Update(t.Context(), func(tx *store.Tx) error { return errors.Join(addWin(tx, "10"), takeOver()) })
			check(t, takeOver())
			if wantError(t, err, store.ErrUnwritable); next.wins("10") != 1 {
				t.Errorf("%d wins are stored", next.wins("10"))
			}
			wantError(t, frozen.lease("north"), store.ErrLeased)
		})
	}
}

package presence_test

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/presence"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/store"
)

// A disk that is too full for a move can still take the small write of an uptime.
func TestARestartRemembersHowLongTheStoreRefusedMoves(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "quarto.db"))
	must(err)
	t.Cleanup(func() { must(db.Close()) })
	clock := clockwork.NewFakeClock()
	start := func() *presence.Presence {
		p, err := presence.New(t.Context(), presence.Config{Store: db, Clock: clock})
		must(err)
		p.Connected(shard.Only)
		return p
	}

	stopped := start()
	stopped.NoteTransaction(true, store.ErrUnwritable)
	clock.Advance(time.Hour)
	stopped.Disconnected(shard.Only, 0)
	_, err = stopped.SaveUptimes(t.Context())
	must(err)

	outages := start().Outages("1", clock.Now())
	if !slices.ContainsFunc(outages, func(o presence.Outage) bool { return o.Long && o.Ended.Equal(clock.Now()) }) {
		t.Errorf("after an hour without moves, no long outage ends now: %v", outages)
	}
}

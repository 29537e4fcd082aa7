package arena_test

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Servers on the two shards.
const ours, theirs store.ServerID = "1", "4194304"

// half is a running arena with the first of two shards.
type half struct {
	testing.TB
	*arena.Arena
	reads, posts atomic.Int64
	arena.Screen
}

func (h *half) Post(context.Context, *store.Game) (store.MessageID, error) {
	return store.MessageID(fmt.Sprint(h.posts.Add(1))), nil
}

func (*half) Edit(context.Context, *store.Game) error { return nil }

func (*half) Remove(context.Context, *store.Game, store.MessageID) error { return nil }

func newHalf(t testing.TB, clock clockwork.Clock) *half {
	h := &half{TB: t}
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "quarto.db"))
	h.must(err)
	db.Observe = func(update bool, _ time.Duration, _ error) {
		if !update {
			h.reads.Add(1)
		}
	}
	shards, err := shard.Parse("0/2")
	h.must(err)
	h.Arena, err = arena.New(t.Context(), arena.Config{Store: db, Screen: h, Shards: shards, Clock: clock, Logger: slog.New(slog.DiscardHandler)})
	h.must(err)
	h.Connected(shard.Shard{Count: 2})
	var running sync.WaitGroup
	running.Go(func() { h.Run(t.Context()) })
	t.Cleanup(func() {
		running.Wait()
		h.must(db.Close())
	})
	return h
}

func (h *half) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

// owe stores challenges that are owed a board, as another process would.
func (h *half) owe(server store.ServerID, games int, due time.Time) {
	const batch = 1000
	for first := 0; first < games; first += batch {
		h.must(h.Store.Update(h.Context(), func(tx *store.Tx) (err error) {
			for index := first; index < min(games, first+batch) && err == nil; index++ {
				err = tx.SaveGame(&store.Game{
					Server: server, Channel: store.ChannelID(fmt.Sprint(server, due, index)), Players: [2]store.UserID{"first"},
					Match: match.New(match.Setup{Rules: engine.Classic(), Created: due, Daily: true}), Board: store.Board{RepaintAt: due}, Due: due,
				})
			}
			return err
		}))
	}
}

func TestTheLoopSleepsThroughLaterWritesAndFindsAnothersWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHalf(t, clockwork.NewRealClock())
		expect := func(after time.Duration, posts int64) {
			t.Helper()
			time.Sleep(after)
			if synctest.Wait(); h.posts.Load() != posts {
				t.Fatalf("%d boards were posted, want %d", h.posts.Load(), posts)
			}
		}
		h.owe(theirs, 50, time.Now())
		expect(time.Minute, 0)
		h.owe(ours, 9, time.Now().Add(-5*time.Second))
		expect(2500*time.Millisecond, 9)

		reads := h.reads.Load()
		for id := range store.GameID(9) {
			h.Unblock(t.Context(), 51+id)
			expect(0, 9)
		}
		if looks := h.reads.Load() - reads; looks > 0 {
			t.Errorf("writes that made nothing due cost %d looks", looks)
		}
		h.must(h.MessageDeleted(t.Context(), "1"))
		expect(0, 10)

		// As if from a process whose clock is far behind.
		h.owe(ours, 1, time.Now().Add(-time.Minute))
		expect(time.Minute, 10)
		expect(10*time.Minute, 11)
	})
}

// BenchmarkLook shows that a look for due games costs the same, however many of
// another process's are overdue.
func BenchmarkLook(b *testing.B) {
	for _, overdue := range []int{0, 100_000} {
		b.Run(fmt.Sprint(overdue), func(b *testing.B) {
			clock := clockwork.NewFakeClock()
			h := newHalf(b, clock)
			h.owe(theirs, overdue, clock.Now().Add(-time.Hour))
			for b.Loop() {
				h.must(clock.BlockUntilContext(b.Context(), 1))
				clock.Advance(2 * time.Second)
			}
		})
	}
}

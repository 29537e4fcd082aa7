package schedule_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// The process under test serves every server but theirs.
const ours, other, theirs store.ServerID = "ours", "other", "theirs"

// aCommit is longer than the store makes a write wait for others.
const aCommit = 10 * time.Millisecond

// process is a running schedule whose job is to clear a game's due time.
type process struct {
	testing.TB
	*schedule.Schedule
	reads, done atomic.Int64
	// before, if it is set, runs ahead of each job and can fail it.
	before func(store.Task) error
	// elsewhere keeps the schedule from hearing of writes, as if another process made them.
	elsewhere atomic.Bool
}

func newProcess(t testing.TB, clock clockwork.Clock) *process {
	p := &process{TB: t}
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "quarto.db"))
	p.must(err)
	db.Observe = func(update bool, _ time.Duration, _ error) {
		if !update {
			p.reads.Add(1)
		}
	}
	p.Schedule = schedule.New(schedule.Config{
		Store: db, Clock: clock, Logger: slog.New(slog.DiscardHandler), Shared: true,
		Ready: func(server store.ServerID) bool { return server != theirs },
	})
	hear := db.OnTask
	db.OnTask = func(task store.Task) {
		if !p.elsewhere.Load() {
			hear(task)
		}
	}
	p.Add(schedule.Worker{Kind: store.GameTask, Run: p.run, AtOnce: 8, PerServer: 4, Retry: time.Minute})
	var running sync.WaitGroup
	running.Go(func() { p.Run(t.Context()) })
	t.Cleanup(func() {
		running.Wait()
		p.must(db.Close())
	})
	return p
}

func (p *process) run(ctx context.Context, task store.Task) error {
	if p.before != nil {
		if err := p.before(task); err != nil {
			return err
		}
	}
	return p.Store.Update(ctx, func(tx *store.Tx) error {
		game, err := tx.Game(task.Game())
		if err != nil || game.Due.IsZero() {
			return err
		}
		game.Due = time.Time{}
		p.done.Add(1)
		return tx.SaveGame(game)
	})
}

func (p *process) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

// owe stores games that are due.
func (p *process) owe(server store.ServerID, games int, due time.Time) {
	const batch = 1000
	for first := 0; first < games; first += batch {
		p.must(p.Store.Update(p.Context(), func(tx *store.Tx) (err error) {
			for index := first; index < min(games, first+batch) && err == nil; index++ {
				err = tx.SaveGame(&store.Game{
					Server: server, Channel: store.ChannelID(fmt.Sprint(server, due, index)), Players: [2]store.UserID{"first"},
					Match: match.New(match.Setup{Rules: engine.Classic(), Created: due}), Due: due,
				})
			}
			return err
		}))
	}
}

// expect lets time pass in the test's bubble.
func (p *process) expect(after time.Duration, done int64) {
	p.Helper()
	time.Sleep(after)
	if synctest.Wait(); p.done.Load() != done {
		p.Fatalf("%d tasks were done, want %d", p.done.Load(), done)
	}
}

func inBubble(t *testing.T, test func(*process)) {
	synctest.Test(t, func(t *testing.T) {
		p := newProcess(t, clockwork.NewRealClock())
		synctest.Wait()
		test(p)
	})
}

func TestTheLoopSleepsThroughLaterWritesAndFindsAnothersWork(t *testing.T) {
	inBubble(t, func(p *process) {
		p.elsewhere.Store(true)
		p.owe(theirs, 50, time.Now())
		p.expect(time.Minute, 0)
		p.owe(ours, 9, time.Now().Add(-5*time.Second))
		p.expect(2500*time.Millisecond, 9)

		p.elsewhere.Store(false)
		reads := p.reads.Load()
		for hours := range time.Duration(9) {
			p.owe(ours, 1, time.Now().Add((1+hours)*time.Hour))
			p.expect(0, 9)
		}
		if reads = p.reads.Load() - reads; reads > 0 {
			p.Errorf("writes that made nothing due cost %d reads", reads)
		}
		p.owe(ours, 1, time.Now())
		p.expect(aCommit, 10)

		// As if from a process whose clock is far behind.
		p.elsewhere.Store(true)
		p.owe(ours, 1, time.Now().Add(-time.Minute))
		p.expect(time.Minute, 10)
		p.expect(10*time.Minute, 11)
	})
}

func TestATaskThatFailsOrPanicsIsPutOffAlone(t *testing.T) {
	inBubble(t, func(p *process) {
		var tries atomic.Int64
		p.before = func(task store.Task) error {
			if task.Server == other {
				return nil
			}
			switch tries.Add(1) {
			case 1:
				return errors.New("the record is locked")
			case 2:
				panic("a bug")
			}
			return nil
		}
		p.owe(ours, 1, time.Now())
		p.owe(other, 1, time.Now().Add(time.Second))
		p.expect(time.Second, 1)
		if p.expect(118*time.Second, 1); tries.Load() != 2 {
			p.Errorf("the task was tried %d times in two minutes, want 2", tries.Load())
		}
		p.expect(time.Second, 2)
	})
}

func TestBackloggedServersDelayNoOther(t *testing.T) {
	inBubble(t, func(p *process) {
		var others atomic.Int64
		p.before = func(task store.Task) error {
			if task.Server == other {
				others.Add(1)
			} else {
				time.Sleep(time.Second)
			}
			return nil
		}
		p.owe(ours, 200, time.Now())
		p.owe(other, 1, time.Now())
		p.expect(aCommit, 1)

		// Together these take all the room, and the newcomer gets the first that is free.
		p.owe("second", 200, time.Now())
		p.owe("third", 200, time.Now())
		time.Sleep(time.Millisecond)
		p.owe(other, 1, time.Now())
		time.Sleep(time.Second)
		if synctest.Wait(); others.Load() != 2 {
			p.Error("a task waited behind other servers' backlogs")
		}
		p.expect(2*time.Minute, 602)
	})
}

func TestARoutineRepeatsAndCanBeBroughtForward(t *testing.T) {
	inBubble(t, func(p *process) {
		routine := p.Repeat("counting", func(context.Context) (time.Duration, error) {
			if p.done.Add(1) >= 3 {
				return schedule.Never, nil
			}
			return time.Hour, errors.New("it is repeated all the same")
		})
		p.expect(time.Hour-time.Second, 1)
		p.expect(time.Second, 2)
		routine.RunSoon()
		p.expect(0, 3)
		p.expect(3*time.Hour, 3)
		routine.RunSoon()
		p.expect(0, 4)
	})
}

// BenchmarkReading shows that a reading of the due tasks costs the same, however
// many of another process's are overdue.
func BenchmarkReading(b *testing.B) {
	for _, overdue := range []int{0, 100_000} {
		b.Run(fmt.Sprint(overdue), func(b *testing.B) {
			clock := clockwork.NewFakeClock()
			p := newProcess(b, clock)
			p.elsewhere.Store(true)
			p.owe(theirs, overdue, clock.Now().Add(-time.Hour))
			for b.Loop() {
				p.must(clock.BlockUntilContext(b.Context(), 1))
				clock.Advance(2 * time.Second)
			}
		})
	}
}

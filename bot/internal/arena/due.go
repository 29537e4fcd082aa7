package arena

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bell"
	"github.com/quarto-bot/quartobot/store"
)

const (
	// maxTending bounds the paints that the timers of a whole bot have under way,
	// and leastTending is the least share of one process.
	maxTending, leastTending = 32, 4
	// recheck is the longest sleep. A sleeping timer doesn't see the wall clock jump.
	recheck = 10 * time.Second
	// sharedRecheck replaces it where another process may make a game due.
	sharedRecheck = 2 * time.Second
	// lateWrite is how long after its due time such a write is still found at once,
	// and fullLook how often all that is overdue is looked at regardless.
	lateWrite, fullLook = 15 * time.Second, 10 * time.Minute
	// troublePause keeps a failing store from being asked in a tight loop.
	troublePause = time.Second
)

// Run judges deadlines, repaints boards and restarts the computer's turns as
// they come due, until ctx ends. It then waits for its background work.
func (a *Arena) Run(ctx context.Context) {
	defer a.thinking.wait()
	defer a.tending.wait()
	defer a.saveLastUptimes(ctx)
	for lookedAtAll := a.Clock.Now(); ctx.Err() == nil; {
		if a.Clock.Since(lookedAtAll) >= fullLook {
			lookedAtAll = a.Clock.Now()
			a.alarm.rewind()
		}
		next, err := a.tendDue(ctx)
		if err == nil {
			a.alarm.set(next)
			a.awaitAlarm(ctx)
		} else if ctx.Err() == nil {
			a.Logger.ErrorContext(ctx, "running timers failed", "error", err)
			bell.Sleep(ctx, a.Clock, troublePause, nil)
		}
	}
}

// awaitAlarm reads nothing from the store, however often the alarm moves.
func (a *Arena) awaitAlarm(ctx context.Context) {
	for moved := true; moved; {
		pause := min(recheck, a.alarm.time().Sub(a.Clock.Now()))
		moved = pause > 0 && bell.Sleep(ctx, a.Clock, pause, a.alarm.moved)
	}
}

// Idle reports whether nothing is due and nothing is under way.
func (a *Arena) Idle(ctx context.Context) bool {
	a.alarm.set(a.Clock.Now())
	// A clock that jumped as the loop fell asleep left it a timer that is too late.
	a.alarm.moved.Ring()
	a.claiming.Lock()
	defer a.claiming.Unlock()
	if a.tending.count()+a.thinking.count() > 0 {
		return false
	}
	due, _, err := a.due(ctx, longAgo, 1)
	return err == nil && len(due) == 0
}

// due lists up to limit overdue games of connected shards, and when to look again.
func (a *Arena) due(ctx context.Context, from time.Time, limit int) (due []store.Timer, next time.Time, err error) {
	err = a.Store.View(ctx, func(tx *store.Tx) error {
		now := a.Clock.Now()
		if due, next = nil, now.Add(recheck); !a.Shards.Whole() {
			next = now.Add(sharedRecheck)
		}
		for timer := range tx.Timers(from) {
			switch {
			case timer.Due.After(next):
				return nil
			case !a.Serves(timer.Server):
			case timer.Due.After(now) || len(due) == limit:
				next = timer.Due
				return nil
			default:
				due = append(due, timer)
			}
		}
		return nil
	})
	return due, next, err
}

// tendDue starts the work that is due, and returns when more will be.
func (a *Arena) tendDue(ctx context.Context) (time.Time, error) {
	a.claiming.Lock()
	defer a.claiming.Unlock()
	from := a.alarm.begin(a.Clock.Now().Add(-lateWrite))
	room := max(leastTending, int(maxTending*a.Shards.Share())) - a.tending.count()
	if err := a.saveUptimes(ctx); err != nil || room <= 0 {
		a.alarm.keep(from)
		return a.Clock.Now().Add(troublePause / 20), err
	}
	due, next, err := a.due(ctx, from, room)
	if err != nil {
		a.noteWrite(err)
		a.alarm.keep(from)
		return next, err
	}
	if len(due) > 0 {
		a.alarm.keep(due[0].Due)
	}
	proven := a.proveReachable(ctx, due)
	if len(proven) == 0 && len(due) > 0 {
		return a.Clock.Now().Add(troublePause), nil
	} else if len(proven) < len(due) {
		next = earliest(next, a.Clock.Now().Add(troublePause))
	}
	// Claiming side by side lets the store commit the claims together.
	errs := make([]error, len(proven))
	var claims sync.WaitGroup
	for index, timer := range proven {
		claims.Go(func() { errs[index] = a.tend(ctx, timer.Game) })
	}
	claims.Wait()
	return next, errors.Join(errs...)
}

// tend applies what is due in a game, which moves its due time forward, and
// starts what follows in the background.
func (a *Arena) tend(ctx context.Context, id store.GameID) error {
	var paint, think bool
	game, err := a.update(ctx, byID(id), func(c *change) error {
		a.makeUpForOutages(c)
		away := a.connection.isAway(c.Server)
		if away && c.Live() && !c.undelivered() {
			c.noteUndelivered()
			c.askForRepaint()
		}
		if err := c.tick(); err != nil {
			return err
		}
		if think = passed(c.ThinkAt, c.now); think {
			c.ThinkAt = c.now.Add(lease)
		}
		owed := passed(c.Board.RepaintAt, c.now)
		if paint = len(c.newActions()) > 0 || owed && !away && a.retries.allow(c); paint {
			c.beginPaint()
		} else if owed {
			c.Board.RepaintAt = c.now.Add(lease)
			c.countFailure()
		}
		return nil
	})
	switch {
	case errors.Is(err, store.ErrUnreadable):
		a.Logger.ErrorContext(ctx, "a due game can't be read", "game", id, "error", err)
	case err != nil:
		return fmt.Errorf("game %d: %w", id, err)
	case paint:
		a.tending.start(ctx, a.Logger, job{id, game.Board.Seq}, func() { a.Show(ctx, game, nil) })
	case think:
		a.think(ctx, game)
	}
	return nil
}

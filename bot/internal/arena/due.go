package arena

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

const (
	// maxTending bounds the paints that timers have under way.
	maxTending = 32
	// recheck is the longest sleep. A sleeping timer doesn't see the wall clock jump.
	recheck = 10 * time.Second
	// troublePause keeps a failing store from being asked in a tight loop.
	troublePause = time.Second
)

// Run judges deadlines, repaints boards and restarts the computer's turns as
// they come due, until ctx ends. It then waits for its background work.
func (a *Arena) Run(ctx context.Context) {
	defer a.thinking.wait()
	defer a.tending.wait()
	for {
		pause, nudges := recheck, a.nudges
		if next, err := a.tendDue(ctx); err != nil {
			if ctx.Err() == nil {
				a.Logger.ErrorContext(ctx, "running timers failed", "error", err)
			}
			pause, nudges = troublePause, nil
		} else if !next.IsZero() {
			pause = min(pause, next.Sub(a.Clock.Now()))
		}
		timer := a.Clock.NewTimer(pause)
		select {
		case <-timer.Chan():
		case <-nudges:
		case <-ctx.Done():
		}
		timer.Stop()
		if ctx.Err() != nil {
			a.saveLastUptime(ctx)
			return
		}
	}
}

// Idle reports whether nothing is due and nothing is under way.
func (a *Arena) Idle(ctx context.Context) bool {
	a.nudge()
	a.claiming.Lock()
	defer a.claiming.Unlock()
	if a.tending.count()+a.thinking.count() > 0 {
		return false
	}
	due, _, err := a.due(ctx, 1)
	return err == nil && (len(due) == 0 || !a.connection.isUp())
}

func (a *Arena) nudge() {
	select {
	case a.nudges <- struct{}{}:
	default:
	}
}

func (a *Arena) due(ctx context.Context, limit int) (due []store.GameID, next time.Time, err error) {
	err = a.Store.View(ctx, func(tx *store.Tx) (err error) {
		due, next, err = tx.Due(a.Clock.Now(), limit)
		return err
	})
	return due, next, err
}

// tendDue starts the work that is due, and returns when more will be.
func (a *Arena) tendDue(ctx context.Context) (time.Time, error) {
	a.claiming.Lock()
	defer a.claiming.Unlock()
	if err := a.saveUptime(ctx); err != nil {
		return time.Time{}, err
	}
	room := maxTending - a.tending.count()
	if !a.connection.isUp() {
		return time.Time{}, nil
	}
	if room <= 0 {
		return a.Clock.Now().Add(troublePause / 20), nil
	}
	due, next, err := a.due(ctx, room)
	if len(due) > 0 && !a.proveReachable(ctx) {
		return a.Clock.Now().Add(troublePause), nil
	}
	// Claiming side by side lets the store commit the claims together.
	errs := make([]error, len(due))
	var claims sync.WaitGroup
	for index, id := range due {
		claims.Go(func() { errs[index] = a.tend(ctx, id) })
	}
	claims.Wait()
	return next, errors.Join(append(errs, err)...)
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

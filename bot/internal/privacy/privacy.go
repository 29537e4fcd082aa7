// Package privacy erases people who ask for it, and servers that removed the
// bot. A request is stored first and erased last, so a crash only delays it.
package privacy

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/bell"
	"github.com/quarto-bot/quartobot/store"
)

const (
	// batch is how many records one transaction erases. Others' moves wait for it.
	batch = 50
	// interval is how often the work that is due, or that failed, is looked for.
	interval = 10 * time.Minute
)

// Eraser is safe for concurrent use.
type Eraser struct {
	arena  *arena.Arena
	roll   roll
	nudges bell.Bell
	// sweeping is held while work is under way in the background.
	sweeping sync.Mutex
}

// New returns an eraser that touches no server until [Eraser.ServersListed].
func New(a *arena.Arena) *Eraser { return &Eraser{arena: a, nudges: bell.New()} }

// Forget ends a person's live games, and takes them out of all that is stored.
// If it fails after reporting the request as stored, [Eraser.Run] finishes it.
func (e *Eraser) Forget(ctx context.Context, user store.UserID) (stored bool, err error) {
	err = e.arena.Store.Update(ctx, func(tx *store.Tx) error {
		return tx.SavePreferences(&store.Preferences{User: user, Challengers: store.Nobody, Forgetting: true})
	})
	if err != nil {
		return false, err
	}
	return true, e.eraseUser(ctx, user)
}

func (e *Eraser) eraseUser(ctx context.Context, user store.UserID) error {
	return e.inBatches(ctx, func() error { return e.arena.Withdraw(ctx, user) }, func(tx *store.Tx) (bool, error) {
		if chosen, err := tx.Preferences(user); err != nil || !chosen.Forgetting {
			return true, err
		}
		// They may have begun a game meanwhile.
		if live, err := tx.LiveGamesAnywhere(user); err != nil || len(live) > 0 {
			return false, err
		}
		return tx.EraseUser(user, batch)
	})
}

// inBatches calls prepare and then erase, in a transaction of its own, until that is done.
func (e *Eraser) inBatches(ctx context.Context, prepare func() error, erase func(*store.Tx) (bool, error)) (err error) {
	for done := false; !done && err == nil; {
		if err := prepare(); err != nil {
			return err
		}
		err = e.arena.Store.Update(ctx, func(tx *store.Tx) (err error) {
			done, err = erase(tx)
			return err
		})
	}
	return err
}

// Run does what is owed, until ctx ends.
func (e *Eraser) Run(ctx context.Context) {
	for ctx.Err() == nil {
		if err := e.sweep(ctx); err != nil && ctx.Err() == nil {
			e.arena.Logger.ErrorContext(ctx, "erasing data failed, and will be tried again", "in", interval, "error", err)
		}
		bell.Sleep(ctx, e.arena.Clock, interval, e.nudges)
	}
}

// Idle reports whether nothing is owed and nothing is under way.
func (e *Eraser) Idle(ctx context.Context) bool {
	e.sweeping.Lock()
	defer e.sweeping.Unlock()
	users, servers, err := e.owed(ctx)
	if len(users)+len(servers) > 0 {
		e.nudges.Ring()
	}
	return err == nil && len(users)+len(servers) == 0 && e.roll.settled()
}

func (e *Eraser) owed(ctx context.Context) (users []store.UserID, servers []store.ServerID, err error) {
	err = e.arena.Store.View(ctx, func(tx *store.Tx) (err error) {
		// While its shard is away, a server may have added the bot again unnoticed.
		if users, err = tx.Forgetting(batch); err == nil {
			servers, _, err = tx.DueServers(store.Erase, e.arena.Clock.Now(), batch, e.arena.Serves)
		}
		return err
	})
	return users, servers, err
}

func (e *Eraser) sweep(ctx context.Context) error {
	e.sweeping.Lock()
	defer e.sweeping.Unlock()
	rollErr := e.recordMemberships(ctx)
	users, servers, err := e.owed(ctx)
	for _, user := range users {
		err = errors.Join(err, e.eraseUser(ctx, user))
	}
	for _, server := range servers {
		err = errors.Join(err, e.eraseServer(ctx, server))
	}
	if err == nil && max(len(users), len(servers)) == batch {
		e.nudges.Ring()
	}
	return errors.Join(rollErr, err)
}

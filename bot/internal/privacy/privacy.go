// Package privacy erases people who ask for it, and servers that removed the
// bot. A request is stored first and erased last, so a crash only delays it.
package privacy

import (
	"context"
	"log/slog"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/presence"
	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/store"
)

const (
	// batch is how many records one transaction erases. Others' moves wait for it.
	batch = 50
	// retry is how long an erasure that failed, or that died with its process, waits.
	retry = time.Minute
)

// Eraser is safe for concurrent use.
type Eraser struct {
	Store       *store.Store
	Clock       clockwork.Clock
	Logger      *slog.Logger
	Games       *games.Service
	Tournaments *tournament.Service
	Servers     *presence.Servers

	// compareAll says that [Eraser.RecordMemberships] failed, and may have missed a server.
	compareAll bool
}

// Workers returns what runs the erasures that are due.
func (e *Eraser) Workers() []schedule.Worker {
	forget := func(ctx context.Context, task store.Task) error { return e.eraseUser(ctx, task.User()) }
	return []schedule.Worker{
		{Kind: store.ForgetTask, Name: "forgetting someone", Run: forget, AtOnce: 1, PerServer: 1, Retry: retry},
		{Kind: store.EraseServerTask, Name: "erasing a server's data", Run: e.eraseServer, AtOnce: 1, PerServer: 1, Retry: retry},
	}
}

// Forget ends a person's live games, and takes them out of all that is stored.
// If it fails after reporting the request as stored, the schedule finishes it.
func (e *Eraser) Forget(ctx context.Context, user store.UserID) (stored bool, err error) {
	request := &store.Preferences{User: user, Challengers: store.Nobody, Forgetting: true, ForgetAt: e.Clock.Now().Add(retry)}
	if err := e.Store.Update(ctx, func(tx *store.Tx) error { return tx.SavePreferences(request) }); err != nil {
		return false, err
	}
	return true, e.eraseUser(ctx, user)
}

func (e *Eraser) eraseUser(ctx context.Context, user store.UserID) error {
	for {
		if err := e.Tournaments.Withdraw(ctx, user); err != nil {
			return err
		}
		if err := e.Games.Withdraw(ctx, user); err != nil {
			return err
		}
		done, err := e.eraseBatch(ctx, func(tx *store.Tx) (bool, error) {
			if chosen, err := tx.Preferences(user); err != nil || !chosen.Forgetting {
				return true, err
			}
			// If the person has begun a game since Withdraw, the loop withdraws them again.
			if live, err := tx.LiveGamesAnywhere(user); err != nil || len(live) > 0 {
				return false, err
			}
			return tx.EraseUser(user, batch)
		})
		if done || err != nil {
			return err
		}
	}
}

func (e *Eraser) eraseBatch(ctx context.Context, erase func(*store.Tx) (bool, error)) (done bool, err error) {
	err = e.Store.Update(ctx, func(tx *store.Tx) (err error) {
		done, err = erase(tx)
		return err
	})
	return done, err
}

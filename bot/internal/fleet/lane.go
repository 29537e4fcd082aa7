package fleet

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/logs"
	"github.com/quarto-bot/quartobot/store"
)

// lanePoll is how often a lane that another process holds is asked for.
const lanePoll = 250 * time.Millisecond

// LockLane waits until no other process is connecting a shard in one of Discord's
// lanes, and keeps them out of it for at most hold. After release, they stay out
// for rest. If the database fails, it goes ahead: Discord only makes a shard
// that connects too early try again.
func (m *Member) LockLane(ctx context.Context, lane int, hold time.Duration) (release func(rest time.Duration)) {
	name := fmt.Sprint("identify-", lane)
	for !m.Shards.Whole() && ctx.Err() == nil {
		wait, err := m.tryLane(ctx, name, hold)
		switch {
		case errors.Is(err, store.ErrBusy):
			continue
		case err != nil:
			logs.Failure(ctx, m.Logger, "asking the other processes whether one is connecting", err)
			return func(time.Duration) {}
		case wait == 0:
			return func(rest time.Duration) {
				logs.Failure(ctx, m.Logger, "letting the other processes connect", m.Store.Update(context.WithoutCancel(ctx), func(tx *store.Tx) error {
					return tx.HoldTurn(name, time.Now().Add(rest))
				}))
			}
		}
		sleep(ctx, min(wait, lanePoll))
	}
	return func(time.Duration) {}
}

// tryLane takes a lane, or returns how long another process still has it.
func (m *Member) tryLane(ctx context.Context, name string, hold time.Duration) (wait time.Duration, err error) {
	err = m.Store.Update(ctx, func(tx *store.Tx) error {
		freeAt, err := tx.TurnFreeAt(name)
		// A time much further off than a hold comes from a wrong clock.
		if wait = time.Until(freeAt); err != nil || wait > 0 && wait < 2*hold {
			return err
		}
		wait = 0
		return tx.HoldTurn(name, time.Now().Add(hold))
	})
	return wait, err
}

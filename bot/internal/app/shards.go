package app

import (
	"context"
	"fmt"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

// lanePoll is how often a lane that another process holds is asked for.
const lanePoll = 250 * time.Millisecond

// lockLane is [discord.LaneLock], through the database that the processes share.
// Without that, it goes ahead: Discord only makes a hasty shard try again.
func (b *App) lockLane(ctx context.Context, lane int, hold time.Duration) (release func(rest time.Duration)) {
	name := fmt.Sprint("identify-", lane)
	for !b.shards.Whole() && ctx.Err() == nil {
		var wait time.Duration
		err := b.store.Update(ctx, func(tx *store.Tx) error {
			freeAt, err := tx.TurnFreeAt(name)
			// A time much further off than a hold comes from a wrong clock.
			if wait = time.Until(freeAt); err != nil || wait > 0 && wait < 2*hold {
				return err
			}
			wait = 0
			return tx.HoldTurn(name, time.Now().Add(hold))
		})
		if b.warn(ctx, "taking turns with the other processes", err); err != nil {
			break
		} else if wait == 0 {
			return func(rest time.Duration) {
				b.warn(ctx, "passing the turn on", b.store.Update(context.WithoutCancel(ctx), func(tx *store.Tx) error {
					return tx.HoldTurn(name, time.Now().Add(rest))
				}))
			}
		}
		select {
		case <-time.After(min(wait, lanePoll)):
		case <-ctx.Done():
		}
	}
	return func(time.Duration) {}
}

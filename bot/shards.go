package bot

import (
	"context"
	"fmt"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/store"
)

// turnPoll is how often a turn that another process holds is asked for.
const turnPoll = 250 * time.Millisecond

// Shards are the gateway connections of one process. The zero value is all of
// them, in the number that Discord recommends.
type Shards struct{ set shard.Set }

// ParseShards reads shards and their total, as in 2/16, 0-3/16 or 0,2,8-11/16.
// Empty text is the zero value. An error says what to write.
func ParseShards(text string) (Shards, error) {
	set, err := shard.Parse(text)
	return Shards{set}, err
}

// Whole reports whether no shard is left to another process.
func (s Shards) Whole() bool { return s.set.Whole() }

// takeTurn is [discord.Turns], through the database that the processes share.
// Without that, it goes ahead: Discord only makes a hasty shard try again.
func (b *bot) takeTurn(ctx context.Context, lane int, hold time.Duration) (release func(rest time.Duration)) {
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
		case <-time.After(min(wait, turnPoll)):
		case <-ctx.Done():
		}
	}
	return func(time.Duration) {}
}

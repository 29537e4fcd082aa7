package privacy

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/store"
)

// grace is how long a server's data outlives the bot's removal.
const grace = 30 * 24 * time.Hour

// roll is the servers that the bot is in, as the gateway told it, in order.
type roll struct {
	mu sync.Mutex
	// members holds the servers of each shard that has listed them, among count.
	members map[int]map[store.ServerID]bool
	count   int
	// listed says that a whole list, and changed that these servers, are still
	// to be compared with the store.
	listed  bool
	changed []store.ServerID
}

// ServersListed takes all the servers of a shard, at the start of its session.
func (e *Eraser) ServersListed(s shard.Shard, servers []string) {
	defer e.nudges.Ring()
	e.roll.mu.Lock()
	defer e.roll.mu.Unlock()
	if e.roll.count != s.Count {
		e.roll.members, e.roll.count = map[int]map[store.ServerID]bool{}, s.Count
	}
	e.roll.members[s.Index], e.roll.listed = map[store.ServerID]bool{}, true
	for _, server := range servers {
		e.roll.members[s.Index][store.ServerID(server)] = true
	}
}

// Membership says that the bot is in a server, or was removed from it.
func (e *Eraser) Membership(server string, member bool) {
	e.roll.mu.Lock()
	defer e.roll.mu.Unlock()
	id := store.ServerID(server)
	if members := e.roll.listFor(id); members != nil && members[id] != member {
		e.roll.changed = append(e.roll.changed, id)
		members[id] = member
		e.nudges.Ring()
	}
}

// listFor is nil unless the server's shard has listed its servers to this process.
func (r *roll) listFor(server store.ServerID) map[store.ServerID]bool {
	return r.members[shard.Of(server, max(1, r.count)).Index]
}

// left reports whether the bot is known not to be in a server.
func (r *roll) left(server store.ServerID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	members := r.listFor(server)
	return members != nil && !members[server]
}

// stays reports whether the bot is known to be in a server.
func (r *roll) stays(server store.ServerID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.listFor(server)[server]
}

func (r *roll) settled() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return !r.listed && len(r.changed) == 0
}

func (r *roll) take() (listed bool, changed []store.ServerID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	listed, changed, r.listed, r.changed = r.listed, r.changed, false, nil
	for _, members := range r.members {
		maps.DeleteFunc(members, func(_ store.ServerID, member bool) bool { return !member })
	}
	return listed, changed
}

// recordMemberships starts or cancels the countdown of each server that changed.
func (e *Eraser) recordMemberships(ctx context.Context) (err error) {
	listed, changed := e.roll.take()
	if listed {
		err = e.arena.Store.View(ctx, func(tx *store.Tx) error {
			kept, leaving, err := tx.Servers()
			kept = slices.DeleteFunc(kept, func(server store.ServerID) bool { return !e.roll.left(server) })
			leaving = slices.DeleteFunc(leaving, func(server store.ServerID) bool { return !e.roll.stays(server) })
			changed = slices.Concat(changed, kept, leaving)
			return err
		})
	}
	for _, server := range changed {
		err = errors.Join(err, e.recordMembership(ctx, server))
	}
	if err != nil {
		// Comparing the whole list again finds whatever was missed.
		e.roll.mu.Lock()
		defer e.roll.mu.Unlock()
		e.roll.listed = true
	}
	return err
}

func (e *Eraser) recordMembership(ctx context.Context, id store.ServerID) error {
	left := e.roll.left(id)
	if left {
		if err := e.arena.ServerLeft(ctx, id); err != nil {
			return err
		}
		e.arena.Logger.InfoContext(ctx, "a server removed the bot; its data goes in 30 days, unless it adds the bot again", "server", id)
	} else if !e.roll.stays(id) {
		return nil // The shards have changed, and its new one will list it.
	}
	return e.arena.Store.Update(ctx, func(tx *store.Tx) error {
		server, err := tx.Server(id)
		if err != nil || left != server.EraseAt.IsZero() {
			return err
		}
		if server.EraseAt = (time.Time{}); left {
			server.EraseAt = e.arena.Clock.Now().Add(grace)
		}
		return tx.SaveServer(server)
	})
}

func (e *Eraser) eraseServer(ctx context.Context, server store.ServerID) error {
	return e.inBatches(ctx, ctx.Err, func(tx *store.Tx) (bool, error) {
		if !e.roll.left(server) {
			return true, nil
		}
		return tx.EraseServer(server, batch)
	})
}

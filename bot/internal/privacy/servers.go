package privacy

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/presence"
	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/store"
)

// grace is how long a server's data outlives the bot's removal.
const grace = 30 * 24 * time.Hour

// RecordMemberships starts the countdown of each server that has removed the bot,
// and cancels that of each that has added it again. It is a [schedule.Routine].
func (e *Eraser) RecordMemberships(ctx context.Context) (pause time.Duration, err error) {
	changes := e.Servers.TakeChanges()
	if changes.Listed || e.compareAll {
		var differing []store.ServerID
		differing, err = e.differingServers(ctx)
		changes.Servers = append(changes.Servers, differing...)
	}
	for _, server := range changes.Servers {
		err = errors.Join(err, e.recordMembership(ctx, server))
	}
	e.compareAll = err != nil
	if e.compareAll {
		return retry, err
	}
	return schedule.Never, nil
}

// differingServers lists those whose stored membership isn't what the gateway says.
func (e *Eraser) differingServers(ctx context.Context) ([]store.ServerID, error) {
	var kept, leaving, neverJoined []store.ServerID
	err := e.Store.View(ctx, func(tx *store.Tx) (err error) {
		if kept, leaving, err = tx.Servers(); err == nil {
			neverJoined, err = tx.ServersNeverJoined()
		}
		return err
	})
	only := func(servers []store.ServerID, membership presence.Membership) []store.ServerID {
		return slices.DeleteFunc(servers, func(server store.ServerID) bool { return e.Servers.Membership(server) != membership })
	}
	slices.Sort(neverJoined)
	removed := slices.DeleteFunc(only(kept, presence.NotMember), func(server store.ServerID) bool {
		_, never := slices.BinarySearch(neverJoined, server)
		return never
	})
	return slices.Concat(removed, only(leaving, presence.Member), only(neverJoined, presence.Member)), err
}

// NoteCommandsOnly must come before anything is stored about a server that lacks the
// bot. Otherwise the next connection would take it to have removed the bot.
func (e *Eraser) NoteCommandsOnly(ctx context.Context, server store.ServerID) error {
	err := e.Store.Update(ctx, func(tx *store.Tx) error { return tx.NoteNeverJoined(server) })
	if err == nil && e.Servers.HasBot(server) {
		return e.recordMembership(ctx, server) // The bot has joined meanwhile.
	}
	return err
}

// recordMembership is for a server that has the bot, or once had it.
func (e *Eraser) recordMembership(ctx context.Context, id store.ServerID) error {
	var eraseAt time.Time
	switch e.Servers.Membership(id) {
	case presence.Unknown:
		return nil // The shards have changed, and the server's new shard will report it.
	case presence.NotMember:
		if err := e.Games.ServerLeft(ctx, id); err != nil {
			return err
		}
		e.Logger.InfoContext(ctx, "a server removed the bot; its data goes in 30 days, unless it adds the bot again", "server", id)
		eraseAt = e.Clock.Now().Add(grace)
	case presence.Member:
	}
	return e.Store.Update(ctx, func(tx *store.Tx) error {
		server, err := tx.Server(id)
		if err != nil || server.EraseAt.IsZero() == eraseAt.IsZero() && !server.NeverJoined {
			return err
		}
		server.EraseAt, server.NeverJoined = eraseAt, false
		return tx.SaveServer(server)
	})
}

// eraseServer asks before each batch whether the bot is still out of the server.
// If it is back, [Eraser.RecordMemberships] is about to cancel the task.
func (e *Eraser) eraseServer(ctx context.Context, task store.Task) (err error) {
	for done := false; !done && err == nil; {
		done, err = e.eraseBatch(ctx, func(tx *store.Tx) (bool, error) {
			if e.Servers.Membership(task.Server) != presence.NotMember {
				return false, schedule.ErrNotNow
			}
			return tx.EraseServer(task.Server, batch)
		})
	}
	return err
}

package app

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/store"
)

// fileCheckEvery is how often the database's file is looked at while nobody moves.
const fileCheckEvery = 2 * time.Second

// database is what the log tells the host about the database.
type database struct {
	name  string
	isNew bool
	// fault is the latest one that was logged about its file.
	fault string
}

func (b *App) watchDatabase(ctx context.Context, location string) {
	b.database.name = store.Name(location)
	if !store.IsPostgres(location) {
		// A start in the wrong folder is the usual way to get a new database by mistake.
		if path, err := filepath.Abs(location); err == nil {
			b.database.name = path
		}
		b.schedule.Repeat("watching the database's file", b.checkFile)
	}
	b.warn(ctx, "looking into the database", b.store.View(ctx, func(tx *store.Tx) (err error) {
		b.database.isNew, err = tx.Empty()
		return err
	}))
}

func (b *App) announceNewDatabase(ctx context.Context) {
	if b.database.isNew {
		b.logger.InfoContext(ctx, "this is a new club, with no games or ratings; if you expected yours, stop the bot and check QUARTO_DB", "kept_in", b.database.name)
	}
}

// checkFile makes a lost file an outage at once, so that nobody loses on time meanwhile.
func (b *App) checkFile(ctx context.Context) (time.Duration, error) {
	err := b.store.CheckFile(ctx)
	if !errors.Is(err, store.ErrUnwritable) {
		b.database.fault = ""
		return fileCheckEvery, err
	}
	if b.presence.NoteTransaction(true, err) {
		b.routines.storeCheck.RunSoon()
	}
	if err.Error() != b.database.fault {
		b.database.fault = err.Error()
		b.logger.ErrorContext(ctx, "moves are refused", "error", err)
	}
	return fileCheckEvery, nil
}

// databaseHealth is what /readyz says of the database.
func (b *App) databaseHealth(ctx context.Context) error {
	if !b.presence.StoreWorks() {
		return store.ErrUnwritable
	}
	return b.store.View(ctx, func(*store.Tx) error { return nil })
}

func (b *App) onTransaction(update bool, took time.Duration, err error) {
	b.monitor.Transacted(update, took, err)
	if b.presence.NoteTransaction(update, err) {
		b.routines.storeCheck.RunSoon()
	}
}

// checkStore tries a store that has refused a write, until it takes one again.
func (b *App) checkStore(ctx context.Context) (time.Duration, error) {
	if b.presence.StoreWorks() {
		return schedule.Never, nil
	}
	if err := b.presence.CheckStore(ctx); err != nil {
		return storeRetry, err
	}
	b.schedule.Rewind()
	return schedule.Never, nil
}

package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed migrations/*.sql
var migrations embed.FS

const undefinedTable = "42P01"

// openPostgres lays out the tables if there are none. Processes that start
// together take turns at it.
func openPostgres(ctx context.Context, location string) (*postgres, error) {
	p, err := connectPostgres(ctx, location)
	if err != nil {
		return nil, err
	}
	if err = p.inspect(ctx); err == nil || errors.Is(err, errBlank) {
		err = p.migrate(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, p.close())
	}
	return p, nil
}

// readPostgres runs read on a database that it neither lays out nor changes.
func readPostgres(ctx context.Context, location string, read func(*Tx) error) error {
	p, err := connectPostgres(ctx, location)
	if err != nil {
		return err
	}
	if err = p.inspect(ctx); err == nil {
		// What read has written out can't be taken back, so it gets one try.
		err = p.attempt(ctx, beginView, func(kv keyValues) error { return read(&Tx{keyValues: kv}) })
	}
	return errors.Join(err, p.close())
}

func (p *postgres) inspect(ctx context.Context) error {
	err := p.attempt(ctx, beginView, checkFormat)
	if hasCode(err, undefinedTable) {
		return errBlank
	}
	return err
}

func (p *postgres) migrate(ctx context.Context) error {
	db := stdlib.OpenDBFromPool(p.pool)
	defer func() { _ = db.Close() }()
	files, _ := fs.Sub(migrations, "migrations")
	const everySecond, forAMinute = 1, 60
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(everySecond, forAMinute))
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, db, files,
		goose.WithTableName("quartobot_migrations"), goose.WithSessionLocker(locker), goose.WithDisableGlobalRegistry(true))
	if err == nil {
		_, err = provider.Up(ctx)
	}
	if err != nil {
		return fmt.Errorf("laying out its tables: %w", unreachable(err))
	}
	return nil
}

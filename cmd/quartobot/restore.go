package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/quarto-bot/quartobot/store"
)

type restoreCommand struct {
	File string `arg:"" help:"The backup, such as backups/quarto-2030-01-31.db."`
}

func (restoreCommand) Help() string {
	return `Stop the bot first, and run this in its folder, as its user. The backup is checked and stays as it is. The database that it replaces is kept, as quarto.db.before-restore.`
}

func (c restoreCommand) Run(ctx context.Context) error {
	env, err := readEnvironment(os.Stderr)
	if err != nil {
		return err
	}
	database, backup := env.database(), fromHome(c.File)
	if store.IsPostgres(database) || looksLikeAddress(backup) {
		return errors.New("restore only puts a file in the place of a file: for PostgreSQL, load a dump or `quartobot import` an export into an empty database")
	}
	report, err := checkBackup(ctx, backup)
	if err != nil {
		return fmt.Errorf("nothing was changed, since %w", err)
	}
	kept, err := store.Restore(ctx, backup, database)
	switch {
	case errors.Is(err, store.ErrLocked):
		return fmt.Errorf("nothing was changed, since a running quartobot is using %s: stop that one first", database)
	case err != nil:
		return fmt.Errorf("%s was not restored: %w", database, cmp.Or(adviseOnDatabase(err, database), err))
	}
	fmt.Printf("restored %s from %s (records: %d, games: %d)\n", database, backup, report.Records, report.Games)
	if kept != "" {
		fmt.Printf("the file that it replaces is kept as %s\n", kept)
	}
	if report.Migration != "" {
		fmt.Println(report.Migration)
	}
	return nil
}

func checkBackup(ctx context.Context, path string) (store.Report, error) {
	report, err := store.Check(ctx, path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("%s is missing or empty: name one of the backups", path)
	case errors.Is(err, store.ErrLocked):
		err = fmt.Errorf("a running quartobot is using %s: name one of the backups", path)
	case errors.Is(err, store.ErrForeign):
		err = fmt.Errorf("%s is not a backup: name a file such as quarto-2030-01-31.db, or give an export to `quartobot import`", path)
	case errors.Is(err, store.ErrNewer):
		err = fmt.Errorf("%s comes from a newer quartobot: upgrade this one", path)
	case errors.Is(err, store.ErrDamaged):
		err = fmt.Errorf("%s is damaged: try another backup", path)
	case err == nil && len(report.Problems) > 0:
		err = fmt.Errorf("%s has faults (%d): try another backup, or set QUARTO_DB to this one and run `quartobot check`", path, len(report.Problems))
	}
	return report, err
}

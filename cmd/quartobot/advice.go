package main

import (
	"errors"
	"fmt"

	"github.com/quarto-bot/quartobot/bot"
	"github.com/quarto-bot/quartobot/store"
)

// advise turns the bot's failure into a sentence that says what to do.
func advise(err error, config bot.Config) error {
	if advice := adviseOnDatabase(err, store.Name(config.Database)); advice != nil {
		return advice
	}
	switch {
	case errors.Is(err, bot.ErrTokenRefused):
		return errors.New("the token was refused by Discord: reset it on the Bot page of the Developer Portal, and put the new one in DISCORD_TOKEN")
	case errors.Is(err, bot.ErrBackupDir):
		return fmt.Errorf("%w: %s", err, writableBackupsAdvice)
	case errors.Is(err, bot.ErrMetricsAddr):
		return fmt.Errorf("%w: set QUARTO_METRICS_ADDR to a free port of this machine", err)
	case errors.Is(err, bot.ErrTooFewShards):
		return fmt.Errorf("%w: raise the total in QUARTO_SHARDS, for every process", err)
	case errors.Is(err, bot.ErrDatabase):
		return fmt.Errorf("%w: %s", err, writableDatabaseAdvice)
	default:
		return err
	}
}

// adviseOnDatabase says what to do about a database that the store refuses. It
// returns nil for any other error.
func adviseOnDatabase(err error, name string) error {
	switch {
	case errors.Is(err, store.ErrMigration):
		return fmt.Errorf("%s: %w", name, err)
	case errors.Is(err, store.ErrUnreachable):
		return fmt.Errorf("%s: %w: check that PostgreSQL is running, and that QUARTO_DB is right", name, err)
	case errors.Is(err, store.ErrLocked):
		return fmt.Errorf("the database %s is locked by another quartobot: stop that one, or set QUARTO_DB to another file", name)
	case errors.Is(err, store.ErrForeign):
		return fmt.Errorf("%s is not a quartobot database: set QUARTO_DB to another file", name)
	case errors.Is(err, store.ErrNewer):
		return fmt.Errorf("the database %s comes from a newer quartobot: upgrade this one", name)
	case errors.Is(err, store.ErrDamaged):
		return fmt.Errorf("the database %s is damaged, and was left as it is: run `quartobot restore` with a backup", name)
	default:
		return nil
	}
}

const (
	writableDatabaseAdvice = "set QUARTO_DB to a file in a folder that you can write to"
	writableBackupsAdvice  = "set QUARTO_BACKUP_DIR to a folder that you can write to"
)

package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"

	"github.com/quarto-bot/quartobot/bot"
	"github.com/quarto-bot/quartobot/store"
)

type runCommand struct{}

func (runCommand) Run(ctx context.Context) error {
	env, err := readEnvironment(os.Stderr)
	if err != nil {
		return err
	}
	config, err := env.config()
	if errors.Is(err, errNoToken) && onTerminal() {
		config.Token, err = setUp(ctx, config)
	}
	if err != nil {
		return err
	}
	config.Logger = slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: env.logLevel()}))
	return advise(bot.Run(ctx, config), config)
}

// advise turns the bot's failure into a sentence that says what to do.
func advise(err error, config bot.Config) error {
	if advice := adviseOnDatabase(err, store.Name(config.Database)); advice != nil {
		return advice
	}
	switch {
	case errors.Is(err, bot.ErrTokenRefused):
		return errors.New("the token was refused by Discord: reset it on the Bot page of the Developer Portal, and put the new one in DISCORD_TOKEN")
	case errors.Is(err, bot.ErrBackupDir):
		return fmt.Errorf("%w: set QUARTO_BACKUP_DIR to a folder that you can write to", err)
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

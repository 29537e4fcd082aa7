package main

import (
	"context"
	"errors"
	"log/slog"
	"os"

	"github.com/quarto-bot/quartobot/bot"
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

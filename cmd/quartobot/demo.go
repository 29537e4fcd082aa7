package main

import (
	"context"
	"log/slog"
	"os"

	"github.com/quarto-bot/quartobot/bot/demo"
)

type demoCommand struct {
	Addr string `placeholder:"HOST:PORT" help:"Where to serve the page. The default is a free port on 127.0.0.1."`
	DB   string `name:"db" placeholder:"FILE" help:"Keep the games in this file, which must be new or made by the demo. By default they are erased when it stops."`
}

func (c demoCommand) Run(ctx context.Context) error {
	// Only warnings are logged, so that the page's address stays in sight.
	logger := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
	return demo.Run(ctx, demo.Config{Addr: c.Addr, Database: c.DB, Out: os.Stdout, Logger: logger})
}

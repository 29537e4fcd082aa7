// Package demo runs the real bot against a simulated Discord, and serves a page
// that looks like a chat channel. It needs no token and no network, and reads
// no setting.
package demo

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/quarto-bot/quartobot/bot"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// Config holds the demo's settings. The zero value works.
type Config struct {
	// Addr is the host and port to listen on. The default is a free loopback port.
	Addr string
	// Out gets a line that ends with the page's address, once the bot is ready.
	Out io.Writer
	// Logger may be nil, for silence.
	Logger *slog.Logger
}

// Run serves the demo until ctx ends, then removes its games and returns nil.
func Run(ctx context.Context, config Config) error {
	config.Addr = cmp.Or(config.Addr, "127.0.0.1:0")
	config.Out = cmp.Or(config.Out, io.Discard)
	config.Logger = cmp.Or(config.Logger, slog.New(slog.DiscardHandler))

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.Addr)
	if err != nil {
		return fmt.Errorf("the demo needs another address: %w", err)
	}
	defer func() { _ = listener.Close() }()

	folder, err := os.MkdirTemp("", "quartobot-demo-")
	if err != nil {
		return fmt.Errorf("make the demo's database: %w", err)
	}
	defer func() { _ = os.RemoveAll(folder) }()

	sim, err := discordsim.Start(discordsim.Options{BotName: "Quarto"})
	if err != nil {
		return err
	}
	defer sim.Close()
	room := newRoom(sim)

	group, running := errgroup.WithContext(ctx)
	group.Go(func() error {
		return bot.Run(running, bot.Config{
			Token:    sim.Token(),
			APIURL:   sim.URL(),
			Database: filepath.Join(folder, "demo.db"),
			Logger:   config.Logger,
		})
	})
	group.Go(func() error {
		if err := sim.WaitFor(running, room.botReady); err != nil {
			return err
		}
		if _, err := fmt.Fprintln(config.Out, "The demo is ready at", pageAddress(listener)); err != nil {
			return fmt.Errorf("print the demo's address: %w", err)
		}
		return serve(running, listener, guard(config.Addr, site{room, config.Logger}.routes()))
	})
	if err := group.Wait(); ctx.Err() == nil {
		return err
	}
	return nil
}

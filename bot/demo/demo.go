// Package demo runs the real bot against a simulated Discord, and serves a page
// that looks like a small server. It needs no token and no network, and reads
// no setting.
package demo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"time"

	"github.com/jonboulle/clockwork"
	"golang.org/x/sync/errgroup"

	"github.com/quarto-bot/quartobot/bot/internal/app"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/view"
)

const (
	// discordsAnswerTimeout is how long Discord's own app waits for a bot.
	discordsAnswerTimeout = 3 * time.Second
	// autoplayPause is the time between two taps of a member who plays by themselves.
	autoplayPause = 1500 * time.Millisecond
)

// Config holds the demo's settings. The zero value works.
type Config struct {
	// Addr is the host and port to listen on. The default is a free loopback port.
	Addr string
	// Database, if not empty, is a file that keeps the games between runs. It must
	// be new, or have been made by the demo: any other is refused and left untouched.
	Database string
	// Out gets a line that ends with the page's address, once the bot is ready.
	Out io.Writer
	// Logger may be nil, for silence.
	Logger *slog.Logger
}

// Run serves the demo until ctx ends, and then returns nil. Without a
// Config.Database, it removes its games.
func Run(ctx context.Context, config Config) error {
	return runIn(ctx, config, environment{
		clock: clockwork.NewRealClock(), seed: rand.Uint64(), autoplayTicks: time.Tick(autoplayPause), answerTimeout: discordsAnswerTimeout,
	})
}

// environment is the time and the luck that a demo runs on. Tests bring their own.
type environment struct {
	clock clockwork.Clock
	seed  uint64
	// At each tick, the members who play by themselves tap once.
	autoplayTicks <-chan time.Time
	answerTimeout time.Duration
	// tapPause is [discordsim.Options.TapPause], for a clock that stands still.
	tapPause time.Duration
	// beforeRun, if set, is given the club and its bot.
	beforeRun func(*club, *app.App)
}

func runIn(ctx context.Context, config Config, env environment) error {
	config.Addr = cmp.Or(config.Addr, "127.0.0.1:0")
	config.Out = cmp.Or(config.Out, io.Discard)
	config.Logger = cmp.Or(config.Logger, slog.New(slog.DiscardHandler))

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.Addr)
	if err != nil {
		return fmt.Errorf("the demo needs another address: %w", err)
	}
	defer func() { _ = listener.Close() }()

	if config.Database == "" {
		folder, err := os.MkdirTemp("", "quartobot-demo-")
		if err != nil {
			return fmt.Errorf("make the demo's database: %w", err)
		}
		defer func() { _ = os.RemoveAll(folder) }()
		config.Database = filepath.Join(folder, "demo.db")
	}
	if err := play(ctx, config, env, listener); ctx.Err() == nil {
		return err
	}
	return nil
}

// play runs the simulator, the bot and the page until ctx ends or one of them fails.
func play(ctx context.Context, config Config, env environment, listener net.Listener) error {
	if err := claimDatabase(ctx, config.Database); err != nil {
		return err
	}
	sim, err := discordsim.Start(discordsim.Options{BotName: view.ComputerName, Clock: env.clock, TapPause: env.tapPause})
	if err != nil {
		return err
	}
	defer sim.Close()
	bot, err := app.Open(ctx, app.Config{Token: sim.Token(), APIURL: sim.URL(), Database: config.Database, Logger: config.Logger}, env.clock, env.seed)
	if err != nil {
		return err
	}
	club, err := openClub(ctx, sim, bot.Store(), env)
	if err != nil {
		return errors.Join(err, bot.Store().Close())
	}
	if env.beforeRun != nil {
		env.beforeRun(club, bot)
	}

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return bot.Run(ctx) })
	group.Go(func() error { return club.runAutoplay(ctx) })
	group.Go(func() error {
		// A board posted any sooner would lack its emojis.
		if err := awaitInstallation(ctx, bot); err != nil {
			return err
		}
		if err := errors.Join(club.restorePosts(ctx), club.restoreBoards(ctx)); err != nil {
			return fmt.Errorf("restore the demo's boards: %w", err)
		}
		if _, err := fmt.Fprintln(config.Out, "The demo is ready at", pageAddress(listener)); err != nil {
			return fmt.Errorf("print the demo's address: %w", err)
		}
		return serve(ctx, listener, guard(config.Addr, site{club, config.Logger}.routes()))
	})
	return group.Wait()
}

func awaitInstallation(ctx context.Context, bot *app.App) error {
	for !bot.Installed() {
		select {
		case <-time.After(10 * time.Millisecond):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

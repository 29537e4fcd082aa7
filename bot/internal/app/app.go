// Package app wires the bot's packages together. Package bot runs it on the real
// clock, and the tests on an injected one.
package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/backup"
	"github.com/quarto-bot/quartobot/bot/internal/commands"
	"github.com/quarto-bot/quartobot/bot/internal/computer"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/fleet"
	"github.com/quarto-bot/quartobot/bot/internal/install"
	"github.com/quarto-bot/quartobot/bot/internal/logs"
	"github.com/quarto-bot/quartobot/bot/internal/monitor"
	"github.com/quarto-bot/quartobot/bot/internal/presence"
	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/bot/internal/settings"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/store"
)

// DefaultClaimWindow is the claim window of a Config that sets none.
const DefaultClaimWindow = 30 * time.Second

// Why Open can fail.
var (
	ErrDatabase    = errors.New("the database can't be opened")
	ErrBackupDir   = errors.New("backups can't be written")
	ErrMetricsAddr = errors.New("metrics can't be served")
)

// Config has the fields of bot.Config, which describes them.
type Config struct {
	Token       string
	Database    string
	BackupDir   string
	ClaimWindow time.Duration
	Shards      shard.Set
	MetricsAddr string
	APIURL      string
	Logger      *slog.Logger
}

// App is one process of the bot.
type App struct {
	logger *slog.Logger
	// flushLog writes the counts of repeated warnings that are still owed.
	flushLog func()
	clock    clockwork.Clock
	shards   shard.Set

	discord   *discord.Client
	store     *store.Store
	fleet     *fleet.Member
	monitor   *monitor.Monitor
	presence  *presence.Presence
	schedule  *schedule.Schedule
	installer *install.Installer
	computer  *computer.Pool
	router    *commands.Router
	routines  routines
	database  database
}

// Open opens the database, and makes no request to Discord.
func Open(ctx context.Context, config Config, clock clockwork.Clock, seed uint64) (_ *App, err error) {
	b := &App{clock: clock, shards: config.Shards, monitor: monitor.New()}
	b.logger, b.flushLog = logs.SumUpRepeats(cmp.Or(config.Logger, slog.Default()))
	b.fleet = &fleet.Member{Shards: b.shards, Logger: b.logger}
	b.discord, err = discord.New(discord.Config{
		Token: config.Token, APIURL: config.APIURL, Logger: b.logger, Shards: b.shards, LaneLock: b.fleet.LockLane, Observer: b.monitor,
	})
	if err != nil {
		return nil, err
	}
	b.applyTestTimeouts()
	if err := backup.RefuseMissing(config.Database, config.BackupDir); err != nil {
		return nil, err
	}
	var backups *backup.Folder
	if config.BackupDir != "" {
		if backups, err = backup.Open(config.BackupDir, config.Database); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrBackupDir, err)
		}
	}
	if b.store, err = store.Open(store.WithLogger(ctx, b.logger), config.Database); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDatabase, err)
	}
	b.fleet.Store = b.store
	if b.presence, err = presence.New(ctx, presence.Config{Store: b.store, Clock: clock, Ping: b.discord.Reachable}); err != nil {
		return nil, errors.Join(fmt.Errorf("%w: %w", ErrDatabase, err), b.store.Close())
	}
	if config.MetricsAddr != "" {
		if err := b.monitor.Listen(ctx, config.MetricsAddr); err != nil {
			return nil, errors.Join(fmt.Errorf("%w: %w", ErrMetricsAddr, err), b.store.Close())
		}
	}
	b.schedule = schedule.New(schedule.Config{Store: b.store, Clock: clock, Logger: b.logger, Ready: b.presence.Ready, Shared: !b.shards.Whole()})
	b.installer = install.New(install.Config{Discord: b.discord, Settings: settings.Service{Store: b.store}, Shards: b.shards, Logger: b.logger})
	b.computer = computer.NewPool(b.logger)
	b.router = commands.NewRouter(b.services(cmp.Or(config.ClaimWindow, DefaultClaimWindow), seed))
	b.planRoutines(backups)
	b.watchDatabase(ctx, config.Database)
	b.store.Observe = b.onTransaction
	return b, nil
}

// Run plays until ctx ends, and then closes the database.
func (b *App) Run(ctx context.Context) error {
	defer b.flushLog()
	// The pages are served while the process waits for its shards, and until play has ended.
	serving, stop := context.WithCancel(context.WithoutCancel(ctx))
	var server sync.WaitGroup
	server.Go(func() { b.monitor.Serve(serving, b.gauges(), b.logger) })
	err := b.fleet.Run(ctx, b.play)
	stop()
	server.Wait()
	return errors.Join(err, b.store.Close())
}

func (b *App) play(ctx context.Context) error {
	// Another process may have run these shards while this one waited for them.
	b.warn(ctx, "reading the uptime", b.presence.LoadUptimes(ctx))
	// The schedule and the analyst stop only after the handlers, which may still be giving them work.
	background, stop := context.WithCancel(context.WithoutCancel(ctx))
	var workers sync.WaitGroup
	workers.Go(func() { b.schedule.Run(background) })
	workers.Go(func() { b.router.Analyst.Run(background) })

	err := b.discord.Listen(ctx, b.handlers())
	stop()
	workers.Wait()
	lasting := context.WithoutCancel(ctx)
	_, unsaved := b.presence.SaveUptimes(lasting)
	b.warn(lasting, "recording the time of the stop", unsaved)
	return err
}

func (b *App) gauges() monitor.Gauges {
	return monitor.Gauges{
		Waiting: b.fleet.Waiting, Connections: b.discord.Connections, Database: b.databaseHealth,
		LiveGames: b.router.Games.CountLive, Backlog: b.router.Games.CountBacklog, SolverQueue: b.computer.Turns,
	}
}

func (b *App) warn(ctx context.Context, doing string, err error) {
	logs.Failure(ctx, b.logger, doing, err)
}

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
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/admin"
	"github.com/quarto-bot/quartobot/bot/internal/analyst"
	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/backup"
	"github.com/quarto-bot/quartobot/bot/internal/bell"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/logs"
	"github.com/quarto-bot/quartobot/bot/internal/monitor"
	"github.com/quarto-bot/quartobot/bot/internal/privacy"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/bot/internal/view"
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
	logger  *slog.Logger
	clock   clockwork.Clock
	discord *discord.Client
	store   *store.Store
	arena   *arena.Arena
	analyst *analyst.Analyst
	trainer puzzle.Trainer
	eraser  *privacy.Eraser
	office  *admin.Office
	shards  shard.Set
	monitor *monitor.Monitor
	// flushLog writes the counts of repeated warnings that are still owed.
	flushLog func()
	// backups is nil if none are kept.
	backups *backup.Folder

	identity atomic.Pointer[discord.Identity]
	emojis   atomic.Pointer[[16]discord.Emoji]
	// installed is set once the commands and emojis are in place.
	installed atomic.Bool
	// connections rings at each connection to the gateway.
	connections bell.Bell
	// bareCommands holds the servers that were given the bare /quarto.
	bareCommands sync.Map
}

// Open opens the database, and makes no request to Discord.
func Open(ctx context.Context, config Config, clock clockwork.Clock, seed uint64) (*App, error) {
	logger, flushLog := logs.SumUpRepeats(cmp.Or(config.Logger, slog.Default()))
	b := &App{logger: logger, flushLog: flushLog, clock: clock, shards: config.Shards, monitor: monitor.New(), connections: bell.New()}
	b.identity.Store(&discord.Identity{})
	b.emojis.Store(new([16]discord.Emoji))

	var err error
	b.discord, err = discord.New(discord.Config{
		Token: config.Token, APIURL: config.APIURL, Logger: b.logger, Shards: b.shards, Turns: b.takeTurn, Observer: b.monitor,
	})
	if err != nil {
		return nil, err
	}
	if config.BackupDir != "" {
		if b.backups, err = backup.Open(config.BackupDir, config.Database); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrBackupDir, err)
		}
	}
	if b.store, err = store.Open(store.WithLogger(ctx, b.logger), config.Database); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDatabase, err)
	}
	b.store.Observe = b.monitor.Transacted
	b.arena, err = arena.New(ctx, arena.Config{
		Store: b.store, Screen: screen{b}, Shards: b.shards, Reachable: b.discord.Reachable, Clock: clock, Logger: b.logger, Seed: seed,
		ClaimWindow: cmp.Or(config.ClaimWindow, DefaultClaimWindow),
	})
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%w: %w", ErrDatabase, err), b.store.Close())
	}
	if config.MetricsAddr != "" {
		if err := b.monitor.Listen(ctx, config.MetricsAddr); err != nil {
			return nil, errors.Join(fmt.Errorf("%w: %w", ErrMetricsAddr, err), b.store.Close())
		}
	}
	b.trainer = puzzle.Trainer{Store: b.store, Clock: clock, Background: b.arena.Background}
	b.eraser = privacy.New(b.arena)
	b.analyst = analyst.New(b.arena.Background, clock, b.logger)
	b.office = admin.New(admin.Config{Shards: b.shards, Store: b.store, Clock: clock, Logger: b.logger, Post: b.postPuzzle})
	return b, nil
}

// Run plays until ctx ends, and then closes the database.
func (b *App) Run(ctx context.Context) error {
	defer b.flushLog()
	// The background outlives the handlers, which hand it work.
	background, stop := context.WithCancel(context.WithoutCancel(ctx))
	var workers sync.WaitGroup
	workers.Go(func() { b.analyst.Run(background) })
	workers.Go(func() { b.monitor.Serve(background, b.gauges(), b.logger) })
	if b.backups != nil {
		workers.Go(func() { b.backups.Keep(background, b.store, b.clock, b.logger) })
	}
	startWorkers := sync.OnceFunc(func() {
		workers.Go(func() {
			// Boards that catch up after a restart should keep their emojis.
			b.warn(background, "listing the emojis", b.findEmojis(background))
			workers.Go(func() { b.install(background) })
			workers.Go(func() { b.eraser.Run(background) })
			workers.Go(func() { b.office.Run(background) })
			b.arena.Run(background)
		})
	})

	err := b.discord.Listen(ctx, discord.Handlers{
		Connected: func(s shard.Shard, identity discord.Identity) {
			b.identity.Store(&identity)
			b.arena.Connected(s)
			startWorkers()
			b.connections.Ring()
		},
		Disconnected:    func(s shard.Shard, lastHeard time.Time) { b.arena.Disconnected(s, max(0, time.Since(lastHeard))) },
		Interaction:     b.onInteraction,
		Reaction:        b.onReaction,
		MessageDeleted:  b.onMessageDeleted,
		ChannelDeleted:  b.onChannelDeleted,
		ChannelChanged:  b.onChannelChanged,
		ServerLeft:      b.onServerLeft,
		ServerAvailable: b.onServerAvailable,
		ServersListed:   b.eraser.ServersListed,
		Membership:      b.eraser.Membership,
	})
	stop()
	workers.Wait()
	return errors.Join(err, b.store.Close())
}

func (b *App) view(locale string) view.View {
	return view.View{Language: i18n.For(locale), BotID: b.identity.Load().UserID, Emojis: *b.emojis.Load()}
}

// warn logs a failure, unless a shutdown caused it.
func (b *App) warn(ctx context.Context, doing string, err error) {
	if err != nil && ctx.Err() == nil {
		b.logger.WarnContext(ctx, doing+" failed", "error", err)
	}
}

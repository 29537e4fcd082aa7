// Package bot plays Quarto on Discord.
package bot

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/app"
	"github.com/quarto-bot/quartobot/bot/internal/backup"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
)

// DefaultClaimWindow is the claim window of a Config that sets none.
const DefaultClaimWindow = app.DefaultClaimWindow

// Why Run can fail, besides the errors of [store.Open].
var (
	// ErrTokenRefused means that Discord doesn't accept the token.
	ErrTokenRefused = discord.ErrTokenRefused
	// ErrDatabase wraps every failure to open the database.
	ErrDatabase = app.ErrDatabase
	// ErrDatabaseMissing means that the database's file is gone or empty, and has backups.
	ErrDatabaseMissing = backup.ErrDatabaseMissing
	// ErrBackupDir wraps the reason why the folder for backups can't be used.
	ErrBackupDir = app.ErrBackupDir
	// ErrMetricsAddr wraps the reason why the address for metrics can't be used.
	ErrMetricsAddr = app.ErrMetricsAddr
	// ErrTooFewShards means that Discord wants a higher total than that of Config.Shards.
	ErrTooFewShards = discord.ErrTooFewShards
)

// Config is what a bot runs on.
type Config struct {
	// Token is the bot's token, without "Bot ".
	Token string
	// Database is a file's path or a postgres:// URL. It is laid out if it is new.
	Database string
	// BackupDir, if not empty, is the folder that keeps daily copies of the database.
	BackupDir string
	// ClaimWindow is how long a player has to steal or to show a Quarto.
	ClaimWindow time.Duration
	// Shards are those that this process runs.
	Shards Shards
	// MetricsAddr, if not empty, is the host:port that serves /healthz, /readyz and /metrics.
	MetricsAddr string
	// APIURL is the origin that gets every request. Empty means Discord's.
	APIURL string
	// Logger defaults to slog's.
	Logger *slog.Logger
}

// Run plays until ctx ends, and then returns nil. It reconnects by itself, and
// returns an error only for what the host must mend.
func Run(ctx context.Context, config Config) error {
	b, err := app.Open(ctx, config.forApp(), clockwork.NewRealClock(), rand.Uint64())
	if err != nil {
		return err
	}
	return b.Run(ctx)
}

// CheckAPIURL returns the error that [Run] would for this [Config.APIURL], if any.
func CheckAPIURL(address string) error {
	if address == "" {
		return nil
	}
	_, err := discord.ParseOrigin(address)
	return err
}

// CheckMissing returns the [ErrDatabaseMissing] that [Run] would, if any.
func CheckMissing(config Config) error {
	return backup.RefuseMissing(config.Database, config.BackupDir)
}

func (c Config) forApp() app.Config {
	return app.Config{
		Token: c.Token, Database: c.Database, BackupDir: c.BackupDir, ClaimWindow: c.ClaimWindow,
		Shards: c.Shards.set, MetricsAddr: c.MetricsAddr, APIURL: c.APIURL, Logger: c.Logger,
	}
}

package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/bot"
	"github.com/quarto-bot/quartobot/store"
)

var unitSpace = regexp.MustCompile(`[\s\pZ]*([a-z])[\s\pZ]*`)

// config returns what the bot runs on. No error quotes a value, which could be
// a token on the wrong line.
func (e environment) config() (config bot.Config, err error) {
	config = bot.Config{
		Database:    e.database(),
		BackupDir:   fromHome(e["QUARTO_BACKUP_DIR"]),
		MetricsAddr: e["QUARTO_METRICS_ADDR"],
		APIURL:      e["DISCORD_API_URL"],
	}
	config.ClaimWindow, err = parseClaimWindow(e["QUARTO_CLAIM_WINDOW"])
	var shardsErr error
	config.Shards, shardsErr = bot.ParseShards(e["QUARTO_SHARDS"])
	switch {
	case err != nil:
	case e["QUARTO_LOG"] != "" && e.logLevel() != slog.LevelDebug:
		err = errors.New("QUARTO_LOG can only be debug: write that, or leave it empty for the usual log")
	case shardsErr != nil:
		err = fmt.Errorf("QUARTO_SHARDS can't be read: %w", shardsErr)
	case !config.Shards.Whole() && !store.IsPostgres(config.Database):
		err = errors.New("QUARTO_SHARDS leaves shards to other processes, which can't share a file: unset it, or set QUARTO_DB to a postgres:// URL")
	case config.MetricsAddr != "" && !isHostAndPort(config.MetricsAddr):
		err = errors.New("QUARTO_METRICS_ADDR is not a host and a port: write it as 127.0.0.1:9464, or leave it empty for no metrics")
	case bot.CheckAPIURL(config.APIURL) != nil:
		err = errors.New("DISCORD_API_URL is not an origin: write it as http://127.0.0.1:8080, or leave it empty for Discord")
	case config.BackupDir != "" && store.IsPostgres(config.Database):
		err = errors.New("QUARTO_BACKUP_DIR only copies a file: unset it, and back PostgreSQL up with pg_dump or `quartobot export`")
	default:
		config.Token, err = e.token()
	}
	return config, err
}

func (e environment) database() string { return fromHome(cmp.Or(e["QUARTO_DB"], "quarto.db")) }

func (e environment) logLevel() slog.Level {
	if strings.EqualFold(e["QUARTO_LOG"], "debug") {
		return slog.LevelDebug
	}
	return slog.LevelInfo
}

// fromHome reads a leading ~ as a shell would.
func fromHome(path string) string {
	rest, found := strings.CutPrefix(filepath.ToSlash(path), "~/")
	if home, err := os.UserHomeDir(); found && err == nil {
		return filepath.Join(home, rest)
	}
	return path
}

func parseClaimWindow(text string) (time.Duration, error) {
	if text == "" {
		return bot.DefaultClaimWindow, nil
	}
	if strings.Trim(text, "0123456789.") == "" {
		text += "s"
	}
	window, err := time.ParseDuration(unitSpace.ReplaceAllString(strings.ToLower(text), "$1"))
	if err != nil || window <= 0 {
		return 0, errors.New("QUARTO_CLAIM_WINDOW is not a duration: write a positive one, such as 30s or 1m")
	}
	return window, nil
}

func isHostAndPort(text string) bool {
	_, port, err := net.SplitHostPort(text)
	_, portErr := strconv.ParseUint(port, 10, 16)
	return err == nil && portErr == nil
}

package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/joho/godotenv"

	"github.com/quarto-bot/quartobot/bot"
)

// readSettings reads the environment, and then .env for what that leaves unset.
func readSettings() (bot.Config, error) {
	file, err := godotenv.Read()
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable && !errors.Is(err, fs.ErrNotExist) {
		return bot.Config{}, fmt.Errorf("%w: make .env a file that you can read", err)
	} else if err != nil && !unreadable {
		// godotenv's own error quotes the file, and so perhaps the token.
		return bot.Config{}, errors.New(".env can't be read: write one NAME=value a line, as in .env.example")
	}
	setting := func(name string) string { return strings.TrimSpace(cmp.Or(os.Getenv(name), file[name])) }

	config := bot.Config{
		Token:    setting("DISCORD_TOKEN"),
		Database: cmp.Or(setting("QUARTO_DB"), "quarto.db"),
		APIURL:   setting("DISCORD_API_URL"),
	}
	if config.ClaimWindow, err = parseClaimWindow(setting("QUARTO_CLAIM_WINDOW")); err != nil {
		return bot.Config{}, err
	}
	if config.APIURL != "" && !isOrigin(config.APIURL) {
		return bot.Config{}, errors.New("DISCORD_API_URL is not an origin: write it as http://127.0.0.1:8080, or leave it empty for Discord")
	}
	if config.Token == "" {
		return bot.Config{}, errors.New("DISCORD_TOKEN is not set: copy .env.example to .env and put your bot's token there, or try `quartobot demo`, which needs none")
	}
	return config, nil
}

func parseClaimWindow(text string) (time.Duration, error) {
	if text == "" {
		return bot.DefaultClaimWindow, nil
	}
	window, err := time.ParseDuration(text)
	if err != nil || window <= 0 {
		return 0, fmt.Errorf("QUARTO_CLAIM_WINDOW is %q: write a positive duration, such as 30s or 1m", text)
	}
	return window, nil
}

func isOrigin(text string) bool {
	address, err := url.Parse(text)
	return err == nil && (address.Scheme == "http" || address.Scheme == "https") && address.Host != "" &&
		strings.Trim(address.Path, "/") == "" && address.RawQuery == "" && address.User == nil
}

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"

	"github.com/quarto-bot/quartobot/bot"
)

const whereToClick = `The bot needs a token from Discord. To try it without one, run: quartobot demo

  1. Open https://discord.com/developers/applications
  2. Choose New Application, and name it.
  3. On its Bot page, choose Reset Token, and copy the token.
`

var errSetUpStopped = errors.New("stopped, and nothing was saved")

// onTerminal reports whether someone can both read a question and answer it.
func onTerminal() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stderr.Fd()))
}

// setUp asks the host for a token until Discord accepts one, and saves it in .env.
func setUp(ctx context.Context, config bot.Config) (string, error) {
	say := func(format string, args ...any) { fmt.Fprintf(os.Stderr, format, args...) }
	say("%s", whereToClick)
	for {
		say("\nPaste the token and press Enter (it stays hidden): ")
		pasted, err := readHidden(ctx)
		say("\n")
		if err != nil {
			return "", errSetUpStopped
		}
		if config.Token, err = cleanToken("That", pasted); err != nil {
			say("%v.\n", err)
			continue
		}
		found, err := bot.Diagnose(ctx, config)
		switch {
		case ctx.Err() != nil:
			return "", errSetUpStopped
		case errors.Is(err, bot.ErrTokenRefused):
			say("Discord refused it. The token is on the Bot page: it is not the Public Key or the Client Secret.\n")
			continue
		case err != nil:
			say("Discord couldn't be asked (%.200q). Check the network, and try again.\n", err)
			continue
		}
		if err := saveToken(config.Token); err != nil {
			return "", fmt.Errorf("the token is good, but .env can't be written (%w): start the bot in a folder that you can write to", err)
		}
		say("It belongs to %q, and is saved in .env, which only you can read.\n", found.Application)
		for _, fault := range found.Settings {
			say("Still to do, since %s.\n", fault)
		}
		say("\nAdd the bot to your server with this link, and then type /quarto start there:\n\n  %s\n\nThe bot is starting. Ctrl+C stops it.\n\n", found.Invite)
		return config.Token, nil
	}
}

// readHidden reads a line without showing it. If ctx ends first, it turns the
// terminal's echo back on.
func readHidden(ctx context.Context) (string, error) {
	input := int(os.Stdin.Fd())
	before, err := term.GetState(input)
	if err != nil {
		return "", err
	}
	var line []byte
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = term.ReadPassword(input)
		done <- err
	}()
	select {
	case err := <-done:
		return string(line), err
	case <-ctx.Done():
		return "", errors.Join(ctx.Err(), term.Restore(input, before))
	}
}

// saveToken adds the token to .env, and keeps its other lines. The file is
// replaced whole, so the token is never in one that others can read.
func saveToken(token string) error {
	path := ".env"
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if old, err = io.ReadAll(asUTF8(strings.NewReader(string(old)))); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".env.new") // Its mode is 600.
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	_, err = file.WriteString(withToken(string(old), token))
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// withToken fills in the empty DISCORD_TOKEN= of .env.example, or adds a line.
func withToken(dotEnv, token string) string {
	setting := "DISCORD_TOKEN=" + token
	lines := lineEnd.Split(strings.TrimSpace(dotEnv), -1)
	for index, line := range lines {
		if trim(line) == "DISCORD_TOKEN=" {
			lines[index] = setting
			return strings.Join(lines, "\n") + "\n"
		}
	}
	return strings.TrimSpace(strings.Join(append(lines, setting), "\n")) + "\n"
}

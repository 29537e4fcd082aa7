package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/quarto-bot/quartobot/bot"
	"github.com/quarto-bot/quartobot/store"
)

type doctorCommand struct{}

func (doctorCommand) Help() string {
	return `Run it in the bot's folder, as the bot's user. It changes nothing, and the bot may be running. It says what to do about each problem, and exits with 1 if there is any.`
}

func (doctorCommand) Run(ctx context.Context) error {
	var c checkup
	var warnings strings.Builder
	env, err := readEnvironment(&warnings)
	for warning := range strings.Lines(warnings.String()) {
		c.problem("settings", strings.TrimSpace(strings.TrimPrefix(warning, warningPrefix)))
	}
	if err != nil {
		return err
	}
	config, err := env.config()
	if err != nil || c.problems == 0 {
		c.report("settings", "all can be read", err)
	}
	hasRun := c.database(ctx, config)
	c.backups(config.BackupDir)
	if err == nil {
		c.discord(ctx, config, hasRun)
	} else {
		c.print("skipped", "Discord", "mend the settings first")
	}
	if c.problems > 0 {
		return fmt.Errorf("problems found: %d", c.problems)
	}
	return nil
}

// checkup prints a line for each finding, as soon as it is known.
type checkup struct{ problems int }

func (*checkup) print(verdict, subject, text string) {
	fmt.Printf("%-8s %-12s %s\n", verdict, subject, text)
}

func (c *checkup) problem(subject, text string) {
	c.problems++
	c.print("PROBLEM", subject, text)
}

func (c *checkup) report(subject, fine string, err error) {
	if err != nil {
		c.problem(subject, err.Error())
	} else {
		c.print("ok", subject, fine)
	}
}

// database checks the database, and reports whether a bot seems to have run with these settings.
func (c *checkup) database(ctx context.Context, config bot.Config) (hasRun bool) {
	const subject = "database"
	if err := bot.CheckMissing(config); err != nil {
		c.problem(subject, err.Error())
		return true
	}
	location := config.Database
	path := store.Name(location)
	unusable := func(err error) error {
		if err == nil || store.IsPostgres(location) && errors.Is(err, fs.ErrNotExist) {
			return nil // PostgreSQL has no file or folder to look for.
		}
		return fmt.Errorf("%w: run this as the bot's user, or %s", err, writableDatabaseAdvice)
	}
	switch found, err := store.Check(ctx, location); {
	case errors.Is(err, store.ErrLocked):
		c.print("ok", subject, path+" is in use by a running quartobot, so it was not read")
	case errors.Is(err, fs.ErrNotExist):
		c.report(subject, path+" will be created at the first start", unusable(writableFolder(filepath.Dir(path))))
		return false
	case err != nil:
		c.report(subject, "", cmp.Or(adviseOnDatabase(err, path), unusable(err)))
	case len(found.Problems) > 0:
		c.problem(subject, fmt.Sprintf("%s has faults (%d): run `quartobot check`, which lists them and says how to mend them", path, len(found.Problems)))
	default:
		c.report(subject, fmt.Sprintf("%s is sound (games: %d)", path, found.Games), unusable(writable(path)))
		if found.Migration != "" {
			c.print("note", subject, found.Migration)
		}
	}
	return true
}

func (c *checkup) backups(folder string) {
	if folder == "" {
		c.print("note", "backups", "none are made: set QUARTO_BACKUP_DIR for a daily copy")
		return
	}
	err := writableFolder(folder)
	if errors.Is(err, fs.ErrNotExist) {
		err = writableFolder(filepath.Dir(filepath.Clean(folder))) // The bot creates the last part.
	}
	if err != nil {
		err = fmt.Errorf("%w: %s", err, writableBackupsAdvice)
	}
	c.report("backups", "they can be written to "+folder, err)
}

func writableFolder(path string) error {
	if info, err := os.Stat(path); err != nil {
		return err
	} else if !info.IsDir() {
		return fmt.Errorf("%s is not a folder", path)
	}
	return writable(path)
}

func (c *checkup) discord(ctx context.Context, config bot.Config, hasRun bool) {
	found, err := bot.Diagnose(ctx, config)
	if errors.Is(err, bot.ErrTokenRefused) {
		c.problem("token", advise(err, config).Error())
		return
	} else if err != nil {
		// A proxy's refusal can be a whole page.
		c.problem("Discord", fmt.Sprintf("%.200q: check the network and DISCORD_API_URL, and try again", err))
		return
	}
	c.print("ok", "token", fmt.Sprintf("it belongs to %q", found.Application))
	for _, fault := range found.Settings {
		c.problem("application", fault)
	}
	if len(found.Settings) == 0 {
		c.print("ok", "application", "its settings suit the bot")
	}
	c.installed("commands", found.Commands, hasRun)
	c.installed("emojis", found.Emojis, hasRun)
	if len(found.AddApp) > 0 {
		c.installed("Add App", found.AddApp, hasRun)
	}

	who := "Only the application's owner"
	if found.Public {
		who = "Anyone who manages a server"
	}
	fmt.Printf("\n%s can add the bot with this link:\n%s\n", who, found.Invite)
	if found.UserInstall == "" {
		fmt.Println("\nTo let people play in their friends' DMs, tick User Install on the Installation page of the Developer Portal, and restart the bot.")
	} else {
		fmt.Printf("\nThis link adds the app to an account, to play in friends' DMs:\n%s\n", found.UserInstall)
	}
}

// installed reports on what the bot sets up, whose lack is normal until it has run.
func (c *checkup) installed(subject string, faults []string, hasRun bool) {
	switch text := strings.Join(faults, "; "); {
	case len(faults) == 0:
		c.print("ok", subject, "all are in place")
	case hasRun:
		c.problem(subject, text+`: start or restart the bot, and watch its log for "ready"`)
	default:
		c.print("note", subject, text+": the first start sees to that")
	}
}

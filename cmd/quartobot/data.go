package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"strings"
	"syscall"

	"github.com/quarto-bot/quartobot/store"
)

// maxProblems is the most lines that check gives to a database's faults.
const maxProblems = 50

type (
	exportCommand struct{}
	importCommand struct{}
	checkCommand  struct{}
)

func (exportCommand) Run(ctx context.Context) error {
	return readDatabase(func(location string) error { return store.Export(ctx, location, os.Stdout) })
}

func (checkCommand) Run(ctx context.Context) error {
	return readDatabase(func(location string) error {
		name := store.Name(location)
		report, err := store.Check(ctx, location)
		if err != nil {
			return err
		}
		for _, record := range report.SetAside[:min(len(report.SetAside), maxProblems)] {
			fmt.Printf("%s was unreadable, and is set aside\n", record)
		}
		for _, problem := range report.Problems[:min(len(report.Problems), maxProblems)] {
			fmt.Println(problem)
		}
		if report.Migration != "" {
			fmt.Printf("%s: %s\n", name, report.Migration)
		}
		if len(report.Problems) > 0 {
			return fmt.Errorf("%s has faults (%d): export it, correct any wrong value, and import that into a new database, which rebuilds the indexes and sets unreadable records aside", name, len(report.Problems))
		}
		fmt.Printf("%s is sound (records: %d, games replayed: %d, set aside: %d)\n", name, report.Records, report.Games, len(report.SetAside))
		return nil
	})
}

func readDatabase(read func(location string) error) error {
	env, err := readEnvironment(os.Stderr)
	if err != nil {
		return err
	}
	name := store.Name(env.database())
	switch err := read(env.database()); {
	case errors.Is(err, store.ErrLocked):
		return fmt.Errorf("the database %s is locked by a running quartobot: stop that one, or set QUARTO_DB to one of its backups", name)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no database at %s: run this in the bot's folder, or set QUARTO_DB", name)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w: run this as the bot's user", err)
	default:
		return cmp.Or(adviseOnDatabase(err, name), err)
	}
}

func (importCommand) Run(ctx context.Context) error {
	env, err := readEnvironment(os.Stderr)
	if err != nil {
		return err
	}
	if info, err := os.Stdin.Stat(); err == nil && info.Mode()&fs.ModeCharDevice != 0 {
		return errors.New("import reads its standard input: run `quartobot import < quarto.jsonl`")
	}
	name := store.Name(env.database())
	ctx = store.WithLogger(ctx, slog.New(slog.NewTextHandler(os.Stderr, nil)))
	records, err := store.Import(ctx, env.database(), asUTF8(os.Stdin))
	switch _, unopened := errors.AsType[*fs.PathError](err); {
	case err == nil:
		fmt.Printf("imported into %s (records: %d)\n", name, records)
		return nil
	case errors.Is(err, store.ErrNotEmpty):
		return fmt.Errorf("the database %s already holds data, and is unchanged: move it away, or set QUARTO_DB to a new one", name)
	case errors.Is(err, store.ErrBadExport):
		return fmt.Errorf("nothing was imported, since %w", err)
	case errors.Is(err, store.ErrBusy):
		return fmt.Errorf("nothing was imported, since another import or a migration is using %s: wait for its end", name)
	case errors.Is(err, syscall.ENOSPC):
		return fmt.Errorf("nothing was imported: %w: free some space there, and try again", err)
	case strings.Contains(err.Error(), syscall.ENOMEM.Error()): // bbolt passes it on as text alone.
		return fmt.Errorf("nothing was imported: %w: a file is mapped whole, which takes addresses and no memory, so lift the limit on those (ulimit -v)", err)
	case unopened:
		return fmt.Errorf("nothing was imported: %w: %s", err, writableDatabaseAdvice)
	default:
		return cmp.Or(adviseOnDatabase(err, name), err)
	}
}

// Package backup keeps daily copies of a database that is in use.
package backup

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

const (
	kept = 7
	// interval is how often Keep looks for the day's copy, and so how soon a failed one is retried.
	interval = 10 * time.Minute
)

// Folder holds the copies of one database, named as in quarto-2030-01-31.db.
type Folder struct{ path, stem string }

// Open creates the folder if only its last part is missing, and proves that it
// can be written to.
func Open(path, database string) (*Folder, error) {
	if err := os.Mkdir(path, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	probe, err := os.CreateTemp(path, "probe")
	if err != nil {
		return nil, err
	}
	return &Folder{path, stemOf(database)}, errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func stemOf(database string) string { return strings.TrimSuffix(filepath.Base(database), ".db") }

// dailyName matches the names of a database's copies, finished or not.
func dailyName(stem string) *regexp.Regexp {
	return regexp.MustCompile(`^` + regexp.QuoteMeta(strings.ToValidUTF8(stem, "\ufffd")) + `-\d{4}-\d\d-\d\d\.db(\.partial)?$`)
}

// Keep makes today's copy, by the day in UTC, unless it exists. It returns when to
// look again.
func (f *Folder) Keep(ctx context.Context, source *store.Store, now time.Time, logger *slog.Logger) (time.Duration, error) {
	name := f.stem + "-" + now.UTC().Format(time.DateOnly) + ".db"
	path := filepath.Join(f.path, name)
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		return interval, nil
	}
	if err := source.Backup(ctx, path); err != nil {
		return interval, err
	}
	logger.InfoContext(ctx, "made a backup", "file", path)
	f.prune(ctx, name, logger)
	return interval, nil
}

// prune removes the oldest copies and the unfinished ones, and no other file.
// It spares the latest by name, since a wrong clock may have dated others later.
func (f *Folder) prune(ctx context.Context, latest string, logger *slog.Logger) {
	ours := dailyName(f.stem)
	files, err := os.ReadDir(f.path)
	room := kept - 1
	for _, file := range slices.Backward(files) {
		switch name := file.Name(); {
		case name == latest || !ours.MatchString(name):
		case room > 0 && filepath.Ext(name) == ".db":
			room--
		default:
			err = errors.Join(err, os.Remove(filepath.Join(f.path, name)))
		}
	}
	if err != nil {
		logger.WarnContext(ctx, "removing old backups failed", "error", err)
	}
}

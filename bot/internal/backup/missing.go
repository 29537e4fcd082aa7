package backup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/quarto-bot/quartobot/store"
)

// ErrDatabaseMissing refuses to start an empty club where one has existed.
var ErrDatabaseMissing = errors.New("the database is missing or empty")

// RefuseMissing fails with ErrDatabaseMissing if the database's file is gone or has
// no bytes, and copies of it exist. A new club's backups would push those out.
func RefuseMissing(database, folder string) error {
	if store.IsPostgres(database) {
		return nil
	}
	if info, err := os.Stat(database); err == nil && info.Size() > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil // Opening it explains any other trouble.
	}
	beside, daily := filepath.Dir(database), dailyName(stemOf(database))
	isDaily := func(name string) bool { return daily.MatchString(name) && filepath.Ext(name) == ".db" }
	copies := filesIn(folder, isDaily)
	if len(copies) == 0 {
		// The setting may have been lost with the database, so the usual folder counts too.
		copies = filesIn(filepath.Join(beside, "backups"), isDaily)
	}
	copies = slices.Concat(copies, filesIn(beside, func(name string) bool {
		return strings.HasPrefix(name, filepath.Base(database)+".rescued") && filepath.Ext(name) != ".partial"
	}))
	if len(copies) == 0 {
		return nil
	}
	return fmt.Errorf("%w (%s), but it has backups (%s): run `quartobot restore %s`, or, to start afresh, move them to another folder",
		ErrDatabaseMissing, database, strings.Join(copies, ", "), latest(copies))
}

func filesIn(folder string, wanted func(name string) bool) (paths []string) {
	files, _ := os.ReadDir(folder) // A folder that can't be read has no copy to offer.
	for _, file := range files {
		if wanted(file.Name()) && !file.IsDir() {
			paths = append(paths, filepath.Join(folder, file.Name()))
		}
	}
	return paths
}

// latest returns the file that was written last, or of those the last in the list.
func latest(paths []string) string {
	written := func(path string) int64 {
		info, err := os.Stat(path)
		if err != nil {
			return 0
		}
		return info.ModTime().Unix()
	}
	found := paths[0]
	for _, path := range paths {
		if written(path) >= written(found) {
			found = path
		}
	}
	return found
}

package store_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	bolt "go.etcd.io/bbolt"

	"github.com/quarto-bot/quartobot/store"
)

// atEachLocation runs a test with the location of a database that doesn't exist yet.
func atEachLocation(t *testing.T, test func(t *testing.T, location string)) {
	t.Run("bbolt", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "quarto.db")) })
	t.Run("postgres", func(t *testing.T) { test(t, newPostgres(t)) })
}

// reopen opens and closes a database, and returns what that logged.
func reopen(ctx context.Context, location string) (string, error) {
	var log strings.Builder
	opened, err := store.Open(store.WithLogger(ctx, slog.New(slog.NewTextHandler(&log, nil))), location)
	if err == nil {
		err = opened.Close()
	}
	return log.String(), err
}

func entries(t *testing.T, location string, buckets ...string) []store.Raw {
	t.Helper()
	all, err := store.Entries(t.Context(), location, buckets...)
	check(t, err)
	return all
}

// shortLived is a context that ends once it has been asked a number of times.
type shortLived struct {
	context.Context
	left *int
}

func (c shortLived) Err() error {
	if *c.left--; *c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestFormat1IsReadAsItIsAndMigratedWhenOpened(t *testing.T) {
	source := filled(t, 3)
	atEachLocation(t, func(t *testing.T, location string) {
		check(t, store.LayOutFormat1(t.Context(), source, location))
		before := entries(t, location, "quartobot", "games", "due")
		if report := wantSound(t, location); report.Games != 3 || !strings.Contains(report.Migration, "it has format 1") {
			t.Errorf("the check of format 1 found %+v", report)
		}
		if export(t, location) != export(t, source) || !slices.Equal(entries(t, location, "quartobot", "games", "due"), before) {
			t.Error("format 1 is exported otherwise, or was changed by reading it")
		}

		log, err := reopen(t.Context(), location)
		if check(t, err); !strings.Contains(log, "from=1 to=2") || !strings.Contains(log, "the database is migrated") {
			t.Errorf("the log is %q", log)
		}
		if wantSound(t, location).Migration != "" || export(t, location) != export(t, source) {
			t.Errorf("the migration gave:\n%s", export(t, location))
		}
		if left := entries(t, location, "chores", "forgetting"); len(left) > 0 {
			t.Errorf("format 1's indexes still hold %q", left)
		}
		if log, err := reopen(t.Context(), location); log != "" || err != nil {
			t.Errorf("the next start logged %q, %v", log, err)
		}
		next := challenge("9", "10", "")
		if check(t, openAt(t, location).save(next)); next.ID != 4 {
			t.Errorf("the next game is %d", next.ID)
		}
	})
}

func TestAMigrationGoesOnFromWhereverItStopped(t *testing.T) {
	source := filled(t, 1100)
	want := export(t, source)
	atEachLocation(t, func(t *testing.T, location string) {
		check(t, store.LayOutFormat1(t.Context(), source, location))
		var midway []string
		// Once it has begun, each start gets through one batch.
		for patience := 0; ; {
			_, err := reopen(shortLived{t.Context(), new(patience)}, location)
			if err == nil {
				break
			}
			wantError(t, err, store.ErrMigration)
			if strings.Contains(err.Error(), "before it changed anything") {
				patience++
				continue
			}
			// The release reads this mark first, and refuses what is above 1.
			if patience = 1; !slices.Contains(entries(t, location, "quartobot"), store.Raw{Bucket: "quartobot", Key: "format", Value: "2"}) {
				t.Fatal("a half-migrated database is not marked as newer")
			}
			if notice := wantSound(t, location).Migration; !slices.Contains(midway, notice) {
				if midway = append(midway, notice); export(t, location) != want {
					t.Fatalf("the export differs when %s", notice)
				}
			}
		}
		if len(midway) < 4 || !strings.Contains(strings.Join(midway, "\n"), "has reached record 501 of 1103") {
			t.Errorf("the check said %q", midway)
		}
		if wantSound(t, location).Migration != "" || export(t, location) != want {
			t.Error("the migration is unfinished, or changed a record")
		}
		if store.IsPostgres(location) {
			return
		}
		if copies, _ := filepath.Glob(location + ".*"); len(copies) != 1 || !strings.Contains(wantSound(t, copies[0]).Migration, "it has format 1") {
			t.Errorf("the copies are %q", copies)
		}
	})
}

func TestAFileIsCopiedAsideAndNoOtherFileIsReplaced(t *testing.T) {
	source, path := filled(t, 2), filepath.Join(t.TempDir(), "quarto.db")
	check(t, store.LayOutFormat1(t.Context(), source, path))
	check(t, os.WriteFile(path+".format1", []byte("an earlier copy"), 0o600))
	before := entries(t, path, "quartobot", "games", "chores")
	log, err := reopen(t.Context(), path)
	if check(t, err); !strings.Contains(log, "quarto.db.format1.2") || string(contents(t, path+".format1")) != "an earlier copy" {
		t.Errorf("the earlier copy was replaced, or the log is %q", log)
	}
	if !slices.Equal(entries(t, path+".format1.2", "quartobot", "games", "chores"), before) {
		t.Error("the copy is not the database from before")
	}
}

func TestAMigrationKeepsWhatCannotBeRead(t *testing.T) {
	source := filled(t, 2)
	tamper(t, source, func(tx *bolt.Tx) error { return tx.Bucket([]byte("games")).Put(gameKey(1), []byte("first")) })
	d := openAt(t, source)
	wantError(t, d.View(t.Context(), func(tx *store.Tx) error { _, err := tx.Game(1); return err }), store.ErrUnreadable)
	check(t, d.Close())
	atEachLocation(t, func(t *testing.T, location string) {
		check(t, store.LayOutFormat1(t.Context(), source, location,
			store.Raw{Bucket: "games", Key: string(gameKey(2)), Value: "second"}, store.Raw{Bucket: "unreadable", Key: "key", Value: "third!"}))
		_, err := reopen(t.Context(), location)
		check(t, err)
		exported := export(t, location)
		for _, kept := range []string{"Zmlyc3Q=", "c2Vjb25k", "dGhpcmQh"} {
			if !strings.Contains(exported, `"data":"`+kept) {
				t.Errorf("%s is not in:\n%s", kept, exported)
			}
		}
		if aside := wantSound(t, location).SetAside; len(aside) != 3 {
			t.Errorf("set aside: %q", aside)
		}
	})
}

func TestANewerMatchStopsAMigrationBeforeItBegins(t *testing.T) {
	source := filled(t, 2)
	newer := entries(t, source, "games")[1]
	newer.Value = strings.Replace(newer.Value[store.SealSize:], `"version":`, `"version":99`, 1)
	atEachLocation(t, func(t *testing.T, location string) {
		check(t, store.LayOutFormat1(t.Context(), source, location, newer))
		before := entries(t, location, "quartobot", "games", "due", "unreadable")
		_, err := reopen(t.Context(), location)
		if wantError(t, err, store.ErrNewer); !slices.Equal(entries(t, location, "quartobot", "games", "due", "unreadable"), before) {
			t.Error("the database was changed")
		}
	})
}

func TestANewerRecordOrMatchIsNeverSetAside(t *testing.T) {
	for name, newer := range map[string]func(data []byte) []byte{
		"record": func(data []byte) []byte { return store.Seal("games", gameKey(1), data, 99) },
		"match": func(data []byte) []byte {
			return store.Seal("games", gameKey(1), bytes.Replace(data, []byte(`"version":`), []byte(`"version":99`), 1), 2)
		},
	} {
		path := filled(t, 2)
		tamper(t, path, func(tx *bolt.Tx) error { return tx.Bucket([]byte("games")).Put(gameKey(1), newer(storedJSON(tx, 1))) })
		before := entries(t, path, "games", "seats", "unreadable")
		opened, err := store.Open(t.Context(), path)
		check(t, err)
		read := func(tx *store.Tx) error { _, err := tx.Game(1); return err }
		erase := func(tx *store.Tx) error { _, err := tx.EraseUser("10", 50); return err }
		failures := []error{opened.View(t.Context(), read), opened.Update(t.Context(), read), opened.Update(t.Context(), erase)}
		check(t, opened.Close())
		_, err = store.Check(t.Context(), path)
		for _, err := range append(failures, err, store.Export(t.Context(), path, io.Discard)) {
			if !errors.Is(err, store.ErrNewer) || !strings.Contains(err.Error(), "record 1 of games") {
				t.Errorf("a newer %s gives %v", name, err)
			}
		}
		if !slices.Equal(entries(t, path, "games", "seats", "unreadable"), before) {
			t.Errorf("a newer %s was moved", name)
		}
	}
}

func TestProcessesThatStartTogetherMigrateOnce(t *testing.T) {
	source, location := filled(t, 1100), newPostgres(t)
	check(t, store.LayOutFormat1(t.Context(), source, location))
	var starting sync.WaitGroup
	for range 4 {
		starting.Go(func() {
			opened, err := store.Open(t.Context(), location)
			if err == nil {
				// The first to finish starts to play while the others are still starting.
				err = errors.Join(opened.Update(t.Context(), func(tx *store.Tx) error { return addWin(tx, "10") }), opened.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	starting.Wait()
	if report := wantSound(t, location); report.Games != 1100 || report.Migration != "" || openAt(t, location).wins("10") != 5 {
		t.Errorf("a win was lost, or the check found %+v", report)
	}
}

func TestPostgreSQLRefusesTheRecordsOfAReleaseThatIsStillRunning(t *testing.T) {
	location := newPostgres(t)
	check(t, store.LayOutFormat1(t.Context(), filled(t, 1), location))
	connection, err := pgx.Connect(t.Context(), location)
	check(t, err)
	defer func() { check(t, connection.Close(t.Context())) }()
	write := func() error {
		_, err := connection.Exec(t.Context(), `INSERT INTO quartobot_entries VALUES ('turns', '\x6100', '{"name":"a"}')
			ON CONFLICT (bucket, key) DO UPDATE SET value = excluded.value`)
		return err
	}
	check(t, write())
	_, err = reopen(t.Context(), location)
	if check(t, err); write() == nil {
		t.Error("a record of format 1 was stored after the migration")
	}
}

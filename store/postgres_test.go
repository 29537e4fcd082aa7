package store_test

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/quarto-bot/quartobot/store"
)

// newPostgres returns the URL of an empty database, on the server that the PG
// variables name. pg_virtualenv sets them.
func newPostgres(t testing.TB) string {
	t.Helper()
	if os.Getenv("PGHOST") == "" {
		if os.Getenv("CI") != "" {
			t.Fatal("CI needs PostgreSQL: run the tests under pg_virtualenv -t")
		}
		t.Skip("PGHOST names no PostgreSQL")
	}
	// Unlike a schema, a database has locks of its own, and a pooler can be asked for it.
	name := "test_" + strings.ToLower(rand.Text())
	execute(t, "postgres://", "CREATE DATABASE "+name)
	t.Cleanup(func() { execute(t, "postgres://", "DROP DATABASE "+name+" WITH (FORCE)") })
	return "postgres:///" + name
}

func execute(t testing.TB, location, sql string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context())
	connection, err := pgx.Connect(ctx, location)
	check(t, err)
	_, err = connection.Exec(ctx, sql)
	check(t, errors.Join(err, connection.Close(ctx)))
}

// onEachBackend runs a test on a new file, and on a new PostgreSQL database.
func onEachBackend(t *testing.T, test func(*testing.T, database)) {
	t.Run("bbolt", func(t *testing.T) { test(t, open(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, openAt(t, newPostgres(t))) })
}

func TestRacingUpdatesLoseNothingAndSeatNobodyTwice(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d database) {
		const racers = 24
		seatings := make([]error, racers)
		var racing sync.WaitGroup
		for index := range racers {
			racing.Go(func() {
				seatings[index] = d.Update(t.Context(), func(tx *store.Tx) error { return tx.SaveGame(challenge("1", "10", "")) })
				if err := d.Update(t.Context(), func(tx *store.Tx) error { return addWin(tx, "10") }); err != nil {
					t.Error(err)
				}
			})
		}
		racing.Wait()
		seated := 0
		for _, err := range seatings {
			if err == nil {
				seated++
			} else {
				wantError(t, err, store.ErrSeatTaken)
			}
		}
		if wins := d.wins("10"); seated != 1 || wins != racers {
			t.Errorf("%d games got the seat, and %d of %d wins were kept", seated, wins, racers)
		}
	})
}

func addWin(tx *store.Tx, user store.UserID) error {
	player, err := tx.Player(server, user)
	if err != nil {
		return err
	}
	player.Rated.Wins++
	return tx.SavePlayer(player)
}

func (d database) wins(user store.UserID) (wins int) {
	d.view(func(tx *store.Tx) {
		player, err := tx.Player(server, user)
		check(d.t, err)
		wins = player.Rated.Wins
	})
	return wins
}

func TestADeadlockIsTriedAgain(t *testing.T) {
	d := openAt(t, newPostgres(t))
	// A newcomer would also lock the server, which keeps the two from meeting.
	d.savePlayers(rated("10", 1500, 50), rated("11", 1500, 50))
	before := d.wins("10")
	var holding, done sync.WaitGroup
	holding.Add(2)
	for _, users := range [][2]store.UserID{{"10", "11"}, {"11", "10"}} {
		meet := sync.OnceFunc(func() {
			holding.Done()
			holding.Wait()
		})
		done.Go(func() {
			if err := d.Update(t.Context(), func(tx *store.Tx) error {
				err := addWin(tx, users[0])
				meet()
				return errors.Join(err, addWin(tx, users[1]))
			}); err != nil {
				t.Error(err)
			}
		})
	}
	if done.Wait(); d.wins("10") != before+2 || d.wins("11") != before+2 {
		t.Errorf("the wins are %d and %d, want %d each", d.wins("10"), d.wins("11"), before+2)
	}
}

func TestALostConnectionIsReplacedAndCountsNothingTwice(t *testing.T) {
	d := openAt(t, newPostgres(t))
	cut := sync.OnceFunc(func() {
		execute(t, d.path, `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
			WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	})
	check(t, d.Update(t.Context(), func(tx *store.Tx) error {
		err := addWin(tx, "10")
		cut()
		return errors.Join(err, addWin(tx, "11"))
	}))
	if d.wins("10") != 1 || d.wins("11") != 1 {
		t.Errorf("the wins are %d and %d, want 1 each", d.wins("10"), d.wins("11"))
	}
}

func TestProcessesThatStartTogetherLayTheTablesOutOnce(t *testing.T) {
	location := newPostgres(t)
	var starting sync.WaitGroup
	for range 3 {
		starting.Go(func() {
			opened, err := store.Open(t.Context(), location)
			if err == nil {
				err = opened.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	starting.Wait()
	wantSound(t, location)
}

func TestAClubMovesToPostgreSQLAndBack(t *testing.T) {
	text, location := export(t, filled(t, 300)), newPostgres(t)
	_, err := store.Check(t.Context(), location)
	wantError(t, err, fs.ErrNotExist)
	_, err = store.Import(t.Context(), location, strings.NewReader(text[:len(text)/2]))
	wantError(t, err, store.ErrBadExport)

	_, err = store.Import(t.Context(), location, strings.NewReader(text))
	check(t, err)
	if again := export(t, imported(t, export(t, location))); again != text {
		t.Errorf("the export changed on its way:\n%.500s\n%.500s", text, again)
	}
	_, err = store.Import(t.Context(), location, strings.NewReader(text))
	wantError(t, err, store.ErrNotEmpty)
	next := challenge("9", "10", "")
	if check(t, openAt(t, location).save(next)); next.ID != 301 {
		t.Errorf("the next game is %d", next.ID)
	}
}

func TestANewerPostgreSQLDatabaseIsRefused(t *testing.T) {
	location := newPostgres(t)
	opened, err := store.Open(t.Context(), location)
	check(t, err)
	check(t, opened.Close())
	execute(t, location, "UPDATE quartobot_entries SET value = '99' WHERE key = 'format'")
	_, err = store.Open(t.Context(), location)
	wantError(t, err, store.ErrNewer)
}

func TestAPasswordIsNeverShown(t *testing.T) {
	sockets := "?host=" + t.TempDir()
	for _, location := range []string{
		"postgres://bot:secret@/quarto" + sockets,
		"postgres:///quarto" + sockets + "&password=secret",
		"postgres://bot:sec ret%zz@/quarto" + sockets,
	} {
		_, err := store.Open(t.Context(), location)
		wantError(t, err, store.ErrUnreachable)
		if shown := err.Error() + store.Name(location); strings.Contains(shown, "sec") || strings.Contains(shown, "\n") {
			t.Errorf("%s is shown as %q", location, shown)
		}
	}
}

func TestAFailedReadFailsATransactionThatIgnoresIt(t *testing.T) {
	d := openAt(t, newPostgres(t))
	execute(t, d.path, "ALTER TABLE quartobot_entries RENAME TO elsewhere")
	defer execute(t, d.path, "ALTER TABLE elsewhere RENAME TO quartobot_entries")
	listTimers := func(tx *store.Tx) error {
		for timer := range tx.Timers(start) {
			t.Errorf("found %v", timer)
		}
		return nil
	}
	wantError(t, d.View(t.Context(), listTimers), store.ErrUnwritable)
	wantError(t, d.Update(t.Context(), listTimers), store.ErrUnwritable)
}

func BenchmarkAMoveOnPostgreSQL(b *testing.B) {
	opened, err := store.Open(b.Context(), newPostgres(b))
	if err == nil {
		defer func() { _ = opened.Close() }()
		err = opened.Update(b.Context(), func(tx *store.Tx) error { return tx.SaveGame(challenge("1", "10", "11")) })
	}
	for b.Loop() {
		err = errors.Join(err, opened.Update(b.Context(), postpone(1)))
	}
	check(b, err)
}

package store_test

import (
	"errors"
	"sync"
	"testing"

	"github.com/quarto-bot/quartobot/store"
)

// hold runs lock in an update that stays open until release is called, or the test ends.
func (d database) hold(lock func(*store.Tx) error) (release func() error) {
	locked, resume, done := make(chan struct{}), make(chan struct{}), make(chan error, 1)
	report := sync.OnceFunc(func() { close(locked) })
	go func() {
		defer report()
		done <- d.Update(d.t.Context(), func(tx *store.Tx) error {
			err := lock(tx)
			report()
			<-resume
			return err
		})
	}()
	<-locked
	release = sync.OnceValue(func() error { close(resume); return <-done })
	d.t.Cleanup(func() { _ = release() })
	return release
}

func TestAHeldRecordIsBusyButCanBePeekedAt(t *testing.T) {
	t.Parallel()
	d := openAt(t, newPostgres(t))
	game := challenge("1", "10", "")
	check(t, d.save(game))
	release := d.hold(func(tx *store.Tx) error { _, err := tx.Game(game.ID); return err })

	check(t, d.Update(t.Context(), func(tx *store.Tx) error { _, err := tx.Peek().SeatedGame("1", "10"); return err }))
	err := d.Update(t.Context(), func(tx *store.Tx) error {
		err := addWin(tx, "11")
		_, _ = tx.Game(game.ID)
		return err
	})
	if wantError(t, err, store.ErrBusy); errors.Is(err, store.ErrUnwritable) || d.wins("11") != 0 {
		t.Errorf("the update ended with %v, and kept %d wins", err, d.wins("11"))
	}
	check(t, release())
}

func TestAPeekSeesTheUpdatesWritesAndMakesNone(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d database) {
		check(t, d.Update(t.Context(), func(tx *store.Tx) error {
			game := challenge("1", "10", "")
			if err := tx.SaveGame(game); err != nil {
				return err
			}
			_, erasing := tx.Peek().EraseUser("10", 10)
			if erasing == nil || tx.Peek().SaveGame(game) == nil || tx.Peek().SaveGame(challenge("2", "10", "")) == nil {
				t.Error("a peek wrote")
			}
			_, err := tx.Peek().Game(game.ID)
			return err
		}))
		if d.seated("1", "10") != 1 || d.seated("2", "10") != 0 {
			t.Errorf("the seats are held by games %d and %d", d.seated("1", "10"), d.seated("2", "10"))
		}
	})
}

func TestUpdatesThatWaitForARecordLeaveTheirConnectionsToOthers(t *testing.T) {
	t.Parallel()
	d := openAt(t, newPostgres(t)+"?pool_max_conns=2")
	check(t, errors.Join(d.save(challenge("1", "10", "")), d.save(challenge("2", "10", ""))))
	release := d.hold(postpone(1))

	waiting, waited := make(chan struct{}), make(chan error, 1)
	began := sync.OnceFunc(func() { close(waiting) })
	go func() { waited <- d.Update(t.Context(), func(tx *store.Tx) error { began(); return postpone(1)(tx) }) }()
	<-waiting
	// The pool's two connections are now the holder's and the waiter's.
	check(t, d.Update(t.Context(), postpone(2)))
	check(t, errors.Join(release(), <-waited))
}

func TestAFirstPlayerLeavesAModeratorsFirstSettingsAlone(t *testing.T) {
	d := openAt(t, newPostgres(t))
	release := d.hold(func(tx *store.Tx) error {
		return tx.SaveServer(&store.Server{ID: server, Settings: store.Settings{Threads: true}})
	})
	saved := make(chan error, 1)
	go func() { saved <- d.Update(t.Context(), func(tx *store.Tx) error { return addWin(tx, "10") }) }()
	execute(t, d.path, `DO $$ BEGIN
		WHILE NOT EXISTS (SELECT FROM pg_locks JOIN pg_database d ON d.oid = database
			WHERE NOT granted AND datname = current_database()) AND clock_timestamp() < now() + '2min'
		LOOP PERFORM pg_sleep(0.001); END LOOP; END $$`)
	check(t, errors.Join(release(), <-saved))
	d.view(func(tx *store.Tx) {
		if stored, err := tx.Server(server); err != nil || !stored.Settings.Threads {
			t.Errorf("the server is %+v, %v", stored, err)
		}
	})
}

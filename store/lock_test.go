package store_test

import (
	"errors"
	"sync"
	"testing"

	"github.com/quarto-bot/quartobot/store"
)

// hold runs lock in an update that stays open until release is called, or the test ends.
func (d database) hold(lock func(*store.Tx) error) (release func() error) {
	locked, resume, done := make(chan error, 1), make(chan struct{}), make(chan error, 1)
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

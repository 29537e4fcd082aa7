package store_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/quarto-bot/quartobot/store"
)

var errRefused = errors.New("refused")

func TestAFailedUpdateKeepsNothingAndSparesItsNeighbours(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := open(t)
		moved := challenge("1", "10", "")
		check(t, d.save(moved))
		seat := func(tx *store.Tx, user store.UserID) error { return tx.SaveGame(challenge("1", user, "")) }
		changes := []func(*store.Tx) error{
			func(tx *store.Tx) error { return seat(tx, "11") },
			func(tx *store.Tx) error {
				moved.Channel = "2"
				return errors.Join(tx.SaveGame(moved), tx.SaveGame(moved), seat(tx, "12"), errRefused)
			},
			func(tx *store.Tx) error { panic(errors.Join(seat(tx, "13"), errRefused)) },
			func(tx *store.Tx) error { return seat(tx, "11") },
			func(tx *store.Tx) error { return seat(tx, "14") },
		}

		// While one update holds the store, the others queue up for one commit.
		holding, release := make(chan struct{}), make(chan struct{})
		go func() { _ = d.Update(t.Context(), func(*store.Tx) error { close(holding); <-release; return nil }) }()
		<-holding
		results := make([]error, len(changes))
		var updates sync.WaitGroup
		for index, change := range changes {
			updates.Go(func() { results[index] = d.Update(t.Context(), change) })
			synctest.Wait()
		}
		close(release)
		updates.Wait()

		check(t, errors.Join(results[0], results[4]))
		wantError(t, results[1], errRefused)
		wantError(t, results[3], store.ErrSeatTaken)
		if results[2] == nil || !strings.Contains(results[2].Error(), "panic") {
			t.Errorf("a panic is reported as %v", results[2])
		}
		for user, want := range map[store.UserID]bool{"10": true, "11": true, "12": false, "13": false, "14": true} {
			if got := d.seated("1", user) != 0; got != want {
				t.Errorf("user %s is seated: %t", user, got)
			}
		}
		d.view(func(tx *store.Tx) {
			if game, err := tx.Game(moved.ID); err != nil || game.Channel != "1" || d.id(tx.SeatedGame("2", "10")) != 0 {
				t.Errorf("the refused move left %+v, %v", game, err)
			}
		})
	})
}

func TestAFailedUpdateOnItsOwnKeepsNothing(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d database) {
		wantError(t, d.Update(t.Context(), func(tx *store.Tx) error {
			return errors.Join(tx.SaveGame(challenge("1", "10", "")), errRefused)
		}), errRefused)
		if id := d.seated("1", "10"); id != 0 {
			t.Errorf("game %d was kept", id)
		}
	})
}

func TestNothingRunsOnceCancelledOrClosed(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d database) {
		ran := func(*store.Tx) error { return errRefused }
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		wantError(t, d.View(cancelled, ran), context.Canceled)
		wantError(t, d.Update(cancelled, ran), context.Canceled)
		check(t, d.Close())
		wantError(t, d.View(t.Context(), ran), store.ErrClosed)
		wantError(t, d.Update(t.Context(), ran), store.ErrClosed)
	})
}

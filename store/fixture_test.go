package store_test

import (
	"context"
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

var start = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

// database is a real store.
type database struct {
	*store.Store
	t    *testing.T
	path string
}

func open(t *testing.T) database { return openAt(t, filepath.Join(t.TempDir(), "quarto.db")) }

func openAt(t *testing.T, path string) database {
	t.Helper()
	opened, err := store.Open(t.Context(), path)
	check(t, err)
	// Whatever a test did, it must leave the indexes in step with the records.
	t.Cleanup(func() {
		check(t, opened.Close())
		wantSound(t, path)
	})
	return database{opened, t, path}
}

func wantSound(t *testing.T, path string) store.Report {
	t.Helper()
	report, err := store.Check(context.WithoutCancel(t.Context()), path)
	if err != nil || len(report.Problems) > 0 {
		t.Errorf("the check found %q, %v", report.Problems, err)
	}
	return report
}

func check(t testing.TB, err error) {
	t.Helper()
	wantError(t, err, nil)
}

func wantError(t testing.TB, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("the error is %v, want %v", got, want)
	}
}

func challenge(channel store.ChannelID, challenger, opponent store.UserID) *store.Game {
	return &store.Game{
		Channel: channel, Players: [2]store.UserID{challenger, opponent},
		Match: match.New(match.Setup{Rules: engine.Classic(), Created: start}),
	}
}

func (d database) save(game *store.Game) error {
	return d.Update(d.t.Context(), func(tx *store.Tx) error { return tx.SaveGame(game) })
}

// answer saves the game after an action by its opponent.
func (d database) answer(game *store.Game, kind match.Kind) (err error) {
	game.Match, err = game.Match.Apply(match.Action{Kind: kind, Seat: match.Opponent}, start)
	return errors.Join(err, d.save(game))
}

func (d database) view(read func(*store.Tx)) {
	check(d.t, d.View(d.t.Context(), func(tx *store.Tx) error { read(tx); return nil }))
}

// id returns the ID that a lookup found, or 0.
func (d database) id(game *store.Game, err error) store.GameID {
	if errors.Is(err, store.ErrNotFound) {
		return 0
	}
	check(d.t, err)
	return game.ID
}

func (d database) seated(channel store.ChannelID, user store.UserID) (id store.GameID) {
	d.view(func(tx *store.Tx) { id = d.id(tx.SeatedGame(channel, user)) })
	return id
}

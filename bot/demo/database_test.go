package demo_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/demo"
	"github.com/quarto-bot/quartobot/store"
)

func TestGamesOutlastARestart(t *testing.T) {
	b := openDemoWith(t, demo.Config{Database: filepath.Join(t.TempDir(), "demo.db")})
	b.run("as=1", "/quarto-admin threads enabled:true")
	b.run("as=2&in=4002", "/quarto start level:easy")
	b.command("/quarto start opponent:@Player Three")
	b.see("#people a:has(.badge)", "Player Three")
	b.follow("Player Three")
	b.click(".own-board button", "Accept")
	b.see(board+" .reaction", "❗")
	b.followMover()
	b.tapSpot(5)
	b.followMover()
	b.see(board+" .reaction", "❗")
	const picture = "document.querySelector('.own-board .pictures img')"
	before, oldBoard := b.read(picture+".alt"), b.read(element(board, "")+".id")

	b.stop()
	b.see("#stopped", "The demo has stopped")
	b.start()
	b.waitUntil("document.getElementById('stopped').textContent === ''")
	b.see(".own-board:not(#"+oldBoard+") .reaction", "❗")
	b.see("h1.thread", "Quarto")
	if after := b.read(picture + ".alt"); after != before {
		t.Errorf("the board was %q, and is now %q", before, after)
	}
	b.tapSpot(0)
	b.see(board+" button .emoji", "")

	b.follow(playerTwo)
	b.see("h1.dm", "Quarto")
	b.see(spot(15), "")
}

// stopOnReady ends a demo that should never have started.
type stopOnReady func()

func (stop stopOnReady) Write(line []byte) (int, error) {
	stop()
	return len(line), nil
}

func refusalOf(t *testing.T, database string) error {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	return demo.Run(ctx, demo.Config{Database: database, Out: stopOnReady(stop)})
}

func TestOtherDatabasesAreRefusedUntouched(t *testing.T) {
	withServers := func(ids ...store.ServerID) func(path string) error {
		return func(path string) error {
			db, err := store.Open(t.Context(), path)
			if err != nil {
				return err
			}
			for _, id := range ids {
				err = errors.Join(err, db.Update(t.Context(), func(tx *store.Tx) error { return tx.SaveServer(&store.Server{ID: id}) }))
			}
			return errors.Join(err, db.Close())
		}
	}
	for name, create := range map[string]func(path string) error{
		"a club's":                   withServers("811111111111111111"),
		"a club's with no game yet":  withServers(),
		"the demo's, used by a club": withServers("1000", "811111111111111111"),
		"a text":                     func(path string) error { return os.WriteFile(path, []byte("notes"), 0o600) },
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, "quarto.db")
		if err := create(path); err != nil {
			t.Fatal(err)
		}
		before, _ := os.ReadFile(path)
		if err := refusalOf(t, path); err == nil || !strings.Contains(err.Error(), "the name of a new file") {
			t.Errorf("%s: got %v", name, err)
		}
		after, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(folder); !bytes.Equal(before, after) || len(files) != 1 {
			t.Errorf("%s: the folder has changed, and holds %v", name, files)
		}
	}
}

func TestPostgresIsRefusedWithoutItsPassword(t *testing.T) {
	// The socket's folder is empty, so nothing could answer.
	err := refusalOf(t, "postgres://club:secret@/quarto?host="+t.TempDir())
	if err == nil || !strings.Contains(err.Error(), "not in PostgreSQL") || strings.Contains(err.Error(), "secret") {
		t.Errorf("got %v", err)
	}
}

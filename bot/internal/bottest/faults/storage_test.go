package faults_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

func TestAnUnreadableGameStopsNoOther(t *testing.T) {
	c := bottest.NewClub(t)
	spoilt, other := c.NewTable(""), c.Seat(c.Person("third"), c.Person("fourth"), "")
	board := spoilt.Give("7")
	c.Stop()
	db, err := bolt.Open(c.Config.Database, 0o600, nil)
	c.Must(err)
	c.Must(errors.Join(db.Update(func(tx *bolt.Tx) error {
		return tx.Bucket([]byte("games")).Put([]byte{7: 1}, []byte("spoilt"))
	}), db.Close()))

	c.Start()
	other.Play("0a1")
	c.Wait(6 * time.Minute)
	bottest.Equal(c, "the other game timed out", other.Mover.Board().IsResult(), true)
	bottest.Equal(c, "reports", strings.Count(c.Logs.String(), "record 1 of games"), 1)
	spoilt.Mover.TapsOn(board, "a1").Private()
	c.Seat(spoilt.Mover, spoilt.Waiter, "").Play("0a1")
	c.Stop()
	bottest.Equal(c, "set aside", len(c.Sound(c.Config.Database).SetAside), 1)
}

func TestDailyBackupsAreKeptRetriedAndRestored(t *testing.T) {
	t.Parallel()
	c, folder := bottest.NewClosedClub(t), filepath.Join(t.TempDir(), "backups")
	c.Config.BackupDir = folder
	day := func(number int) string { return filepath.Join(folder, fmt.Sprintf("quarto-2030-01-%02d.db", number)) }
	// Time passes until the log says so, since a copy is made beside the bot's work.
	await := func(text string) {
		for poll := time.Tick(20 * time.Millisecond); !strings.Contains(c.Logs.String(), text); <-poll {
			c.Must(c.Ctx.Err())
			c.Wait(time.Minute)
		}
	}
	c.Start()
	await(day(1))
	for _, name := range []string{"notes.txt", "club-2020-01-01.db", "quarto-2029-01-01.db.partial"} {
		c.Must(os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	for number := 2; number <= 8; number++ {
		c.Wait(time.Date(2030, 1, number, 0, 0, 0, 0, time.UTC).Sub(c.Clock.Now()))
		await(day(number))
	}

	c.Wait(12 * time.Hour)
	game := c.NewTable("pace:daily")
	game.Give("7")
	c.Must(os.Mkdir(day(9), 0o700))
	c.Wait(12 * time.Hour)
	await("a backup failed")
	c.Must(os.Remove(day(9)))
	await("file=" + day(9))
	c.Stop()
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	bottest.Equal(c, "files", strings.Join(files, " "), strings.Join([]string{
		filepath.Join(folder, "club-2020-01-01.db"), filepath.Join(folder, "notes.txt"), day(3), day(4), day(5), day(6), day(7), day(8), day(9),
	}, " "))

	bottest.Equal(c, "games in the copy", c.Sound(day(9)).Games, 1)
	c.Must(os.Rename(day(9), c.Config.Database))
	c.Start()
	game.Mover.Taps("a1").Public("choose a piece")
}

package bot_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"
	"golang.org/x/text/encoding/unicode"

	"github.com/quarto-bot/quartobot/store"
)

func (c *club) read(path string) []byte {
	c.Helper()
	data, err := os.ReadFile(path)
	c.must(err)
	return data
}

func (c *club) sound(path string) store.Report {
	c.Helper()
	report, err := store.Check(c.ctx, path)
	c.must(err)
	equal(c, "problems", strings.Join(report.Problems, "\n"), "")
	return report
}

func TestAnUnreadableGameStopsNoOther(t *testing.T) {
	c := newClub(t)
	spoilt, other := c.newTable(""), c.seat(c.person("third"), c.person("fourth"), "")
	board := spoilt.give("7")
	c.stop()
	db, err := bolt.Open(c.config.Database, 0o600, nil)
	c.must(err)
	c.must(errors.Join(db.Update(func(tx *bolt.Tx) error {
		return tx.Bucket([]byte("games")).Put([]byte{7: 1}, []byte("spoilt"))
	}), db.Close()))

	c.start()
	other.play("0a1")
	c.wait(6 * time.Minute)
	equal(c, "the other game timed out", other.mover.board().isResult(), true)
	equal(c, "reports", strings.Count(c.log.String(), "record 1 of games"), 1)
	spoilt.mover.tapsOn(board, "a1").private()
	c.seat(spoilt.mover, spoilt.waiter, "").play("0a1")
	c.stop()
	equal(c, "set aside", len(c.sound(c.config.Database).SetAside), 1)
}

func TestDailyBackupsAreKeptRetriedAndRestored(t *testing.T) {
	t.Parallel()
	c, folder := newClosedClub(t), filepath.Join(t.TempDir(), "backups")
	c.config.BackupDir = folder
	day := func(number int) string { return filepath.Join(folder, fmt.Sprintf("quarto-2030-01-%02d.db", number)) }
	// Time passes until the log says so, since a copy is made beside the bot's work.
	await := func(text string) {
		for poll := time.Tick(20 * time.Millisecond); !strings.Contains(c.log.String(), text); <-poll {
			c.must(c.ctx.Err())
			c.wait(time.Minute)
		}
	}
	c.start()
	await(day(1))
	for _, name := range []string{"notes.txt", "club-2020-01-01.db", "quarto-2029-01-01.db.partial"} {
		c.must(os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	for number := 2; number <= 8; number++ {
		c.wait(time.Date(2030, 1, number, 0, 0, 0, 0, time.UTC).Sub(c.clock.Now()))
		await(day(number))
	}

	c.wait(12 * time.Hour)
	game := c.newTable("pace:daily")
	game.give("7")
	c.must(os.Mkdir(day(9), 0o700))
	c.wait(12 * time.Hour)
	await("a backup failed")
	c.must(os.Remove(day(9)))
	await("file=" + day(9))
	c.stop()
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	equal(c, "files", strings.Join(files, " "), strings.Join([]string{
		filepath.Join(folder, "club-2020-01-01.db"), filepath.Join(folder, "notes.txt"), day(3), day(4), day(5), day(6), day(7), day(8), day(9),
	}, " "))

	equal(c, "games in the copy", c.sound(day(9)).Games, 1)
	c.must(os.Rename(day(9), c.config.Database))
	c.start()
	game.mover.taps("a1").public("choose a piece")
}

// tool runs a subcommand with no token, and returns all that it prints.
func (h host) tool(name string, input []byte, settings ...string) (string, error) {
	command := h.command(append(settings, "DISCORD_TOKEN=")...)
	command.Args, command.Stdin, command.Stderr = append(command.Args, name), bytes.NewReader(input), nil
	output, err := command.CombinedOutput()
	return string(output), err
}

func (h host) toolRefuses(name string, input []byte, advice string, settings ...string) {
	h.Helper()
	if output, err := h.tool(name, input, settings...); err == nil || strings.Count(output, "\n") != 1 || !strings.Contains(output, advice) {
		h.Errorf("%s: want a failure and one line with %q; got %v:\n%s", name, advice, err, output)
	}
}

func TestAGameGoesOnAfterAnExportAndAnImport(t *testing.T) {
	h := newHost(t)
	h.toolRefuses("export", nil, "no database at quarto.db")
	h.toolRefuses("check", nil, "no database at quarto.db")
	h.toolRefuses("import", nil, "it is empty")
	files, _ := os.ReadDir(h.dir)
	equal(h.club, "files created", len(files), 0)

	command := h.launch()
	game := h.newTable("")
	before := game.give("7")
	for _, name := range []string{"export", "import", "check"} {
		h.toolRefuses(name, nil, "stop that one")
	}
	h.kill(command)
	exported, err := h.tool("export", nil)
	h.must(err)
	h.toolRefuses("import", []byte(exported), "already holds data")

	const moved = "QUARTO_DB=moved.db"
	h.toolRefuses("import", []byte(exported[:len(exported)/2]), "cut short", moved)
	// This is what Windows PowerShell's > makes of it.
	saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(exported, "\n", "\r\n"))
	h.must(err)
	_, err = h.tool("import", []byte(saved), moved)
	h.must(err)
	if output, err := h.tool("check", nil, moved); err != nil || !strings.Contains(output, "games replayed: 1,") {
		t.Errorf("check: %v: %s", err, output)
	}
	h.launch(moved)
	game.mover.tapsOn(before, "a1").public("choose a piece")
}

func TestABadFileOrFolderIsRefusedByName(t *testing.T) {
	h := newHost(t)
	for advice, content := range map[string][]byte{
		"bad.db is damaged":                  h.read(fixtures + "1.db")[:10_000],
		"bad.db is not a quartobot database": []byte("some notes"),
	} {
		path := filepath.Join(h.dir, "bad.db")
		h.must(os.WriteFile(path, content, 0o600))
		h.refuses(advice, "QUARTO_DB=bad.db")
		for _, name := range []string{"export", "import", "check"} {
			h.toolRefuses(name, nil, advice, "QUARTO_DB=bad.db")
		}
		equal(h.club, "the file is unchanged", bytes.Equal(h.read(path), content), true)
	}
	h.refuses("set QUARTO_BACKUP_DIR", "QUARTO_BACKUP_DIR=bad.db")
	h.refuses("set QUARTO_BACKUP_DIR", "QUARTO_BACKUP_DIR="+filepath.Join("missing", "backups"))
}

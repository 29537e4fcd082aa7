//go:build unix

package process_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

func TestRestoreChecksTheCopyAndKeepsTheOldFile(t *testing.T) {
	h := bottest.NewHost(t)
	in := func(name string) string { return filepath.Join(h.Dir, name) }
	first, second := h.Read(fixtures+"1.db"), h.Read(fixtures+"2.db")
	for name, content := range map[string][]byte{"1.db": first, "2.db": second, "cut.db": second[:10_000], "empty.db": nil, "quarto.jsonl": []byte(`{"quartobot":2}`)} {
		h.Must(os.WriteFile(in(name), content, 0o600))
	}
	running := h.Launch()
	h.Says("restore 2.db", nil, 1, "nothing was changed.*stop that one")
	h.Kill(running)
	old := h.Read(in("quarto.db"))
	for name, advice := range map[string]string{"cut.db": "damaged", "empty.db": "missing or empty", "none.db": "missing or empty", "quarto.jsonl": "quartobot import"} {
		h.Says("restore "+name, nil, 1, "nothing was changed.*"+advice)
	}

	h.Says("restore 2.db", nil, 0, "kept as quarto.db.before-restore\n")
	h.Says("restore 1.db", nil, 0, "kept as quarto.db.before-restore.2\n", "format 1")
	bottest.Equal(h.Club, "the old file is kept", bytes.Equal(h.Read(in("quarto.db.before-restore")), old), true)
	bottest.Equal(h.Club, "the backup is unchanged", bytes.Equal(h.Read(in("1.db")), first), true)
	h.Launch()
	h.UntilLogged("the database was restored")
}

func TestAnEmptiedFileIsRefusedWithItsBackupsNamed(t *testing.T) {
	h := bottest.NewHost(t)
	const backups = "QUARTO_BACKUP_DIR=copies"
	running := h.Launch(backups)
	h.UntilLogged("made a backup")
	h.Kill(running)
	h.Must(os.Truncate(filepath.Join(h.Dir, "quarto.db"), 0))
	h.Refuses("run `quartobot restore copies/quarto-", backups)
	h.Says("doctor", []string{backups}, 1, "PROBLEM +database .*to start afresh")
}

func TestNoCommandShowsAPassword(t *testing.T) {
	h := bottest.NewHost(t)
	nowhere := "host=" + h.Dir
	for _, location := range []string{nowhere + " user=u password=sekret", "postgres://u:sekret@/db?" + nowhere, "postgres:///db?password=sekret&" + nowhere} {
		for _, command := range []string{"run", "doctor", "check", "export", "import", "restore 1.db"} {
			if output := h.Says(command, []string{"QUARTO_DB=" + location}, 1); strings.Contains(output, "sekret") {
				t.Errorf("%s shows the password: %s", command, output)
			}
		}
	}
	files, _ := os.ReadDir(h.Dir)
	bottest.Equal(h.Club, "files", len(files), 0)
}

func TestABoardAheadOfARestoredDumpIsNoticed(t *testing.T) {
	h := bottest.NewHost(t)
	database := h.NewDatabase()
	setting := "QUARTO_DB=" + database.URL()
	running := h.Launch(setting)
	game := h.NewTable("")
	game.Play("0a1 1b1")
	dump, err := database.Command("pg_dump", "--clean", database.URL()).Output()
	h.Must(err)
	game.Waiter.Types("/quarto resign").WonBy(game.Mover)
	h.Kill(running)

	load := database.Command("psql", database.URL())
	load.Stdin = bytes.NewReader(dump)
	h.Must(load.Run())
	h.Launch(setting)
	h.Until(func() bool { return strings.Contains(game.Mover.Board().Content, "Restored from a backup") })
}

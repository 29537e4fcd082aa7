package process_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

func TestAGameGoesOnAfterAnExportAndAnImport(t *testing.T) {
	h := bottest.NewHost(t)
	h.ToolRefuses("export", nil, "no database at quarto.db")
	h.ToolRefuses("check", nil, "no database at quarto.db")
	h.ToolRefuses("import", nil, "it is empty")
	files, _ := os.ReadDir(h.Dir)
	bottest.Equal(h.Club, "files created", len(files), 0)

	command := h.Launch()
	game := h.NewTable("")
	before := game.Give("7")
	for _, name := range []string{"export", "import", "check"} {
		h.ToolRefuses(name, nil, "stop that one")
	}
	h.Kill(command)
	exported, err := h.Tool("export", nil)
	h.Must(err)
	h.ToolRefuses("import", []byte(exported), "already holds data")

	const moved = "QUARTO_DB=moved.db"
	h.ToolRefuses("import", []byte(exported[:len(exported)/2]), "cut short", moved)
	// This is what Windows PowerShell's > makes of it.
	saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(exported, "\n", "\r\n"))
	h.Must(err)
	_, err = h.Tool("import", []byte(saved), moved)
	h.Must(err)
	if output, err := h.Tool("check", nil, moved); err != nil || !strings.Contains(output, "games replayed: 1,") {
		t.Errorf("check: %v: %s", err, output)
	}
	h.Launch(moved)
	game.Mover.TapsOn(before, "a1").Public("choose a piece")
}

func TestABadFileOrFolderIsRefusedByName(t *testing.T) {
	h := bottest.NewHost(t)
	for advice, content := range map[string][]byte{
		"bad.db is damaged":                  h.Read(fixtures + "1.db")[:10_000],
		"bad.db is not a quartobot database": []byte("some notes"),
	} {
		path := filepath.Join(h.Dir, "bad.db")
		h.Must(os.WriteFile(path, content, 0o600))
		h.Refuses(advice, "QUARTO_DB=bad.db")
		for _, name := range []string{"export", "import", "check"} {
			h.ToolRefuses(name, nil, advice, "QUARTO_DB=bad.db")
		}
		bottest.Equal(h.Club, "the file is unchanged", bytes.Equal(h.Read(path), content), true)
	}
	h.Refuses("set QUARTO_BACKUP_DIR", "QUARTO_BACKUP_DIR=bad.db")
	h.Refuses("set QUARTO_BACKUP_DIR", "QUARTO_BACKUP_DIR="+filepath.Join("missing", "backups"))
}

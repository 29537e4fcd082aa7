package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/engine/solver/internal/book"
)

// The journal comes from the embedded book, less its last lines, which are searched again.
func TestABuildResumesFromAJournalCutShort(t *testing.T) {
	if testing.Short() {
		t.Skip("takes a second")
	}
	kind := engine.Rules{Squares: true, Traits: 3}
	classes := []engine.Position{engine.Start(kind)}
	for range 2*book.Depth + 1 {
		classes = next(classes...)
	}
	var whole []byte
	for _, class := range classes {
		if score, _ := book.Score(class); !book.WinsAtOnce(class) {
			whole = fmt.Appendf(whole, "%v,%d\n", class, score)
		}
	}
	path := filepath.Join(t.TempDir(), "journal")
	if err := os.WriteFile(path, whole[:bytes.LastIndexByte(whole[:len(whole)-10_000], ',')+1], 0o600); err != nil {
		t.Fatal(err)
	}

	journal, err := openJournal(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = journal.file.Close() }()
	search := solver.New(solver.Options{Threads: 1, NoBook: true})
	scores, err := prover{journal, search, log.New(io.Discard, "", 0)}.prove(t.Context(), kind)
	if err != nil {
		t.Fatal(err)
	}
	if resumed, err := os.ReadFile(path); err != nil || !bytes.Equal(resumed, whole) {
		t.Errorf("the journal ends with %d bytes, want %d: %v", len(resumed), len(whole), err)
	}
	if embedded, err := os.ReadFile("../data/" + book.FileName(kind)); err != nil || !bytes.Equal(book.Encode(scores), embedded) {
		t.Errorf("the new book differs from the embedded one: %v", err)
	}
}

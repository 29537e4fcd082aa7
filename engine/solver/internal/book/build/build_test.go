package main

import (
	"bytes"
	"io"
	"log"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/engine/solver/internal/book"
)

func TestABuildResumesFromAJournalCutShort(t *testing.T) {
	if testing.Short() {
		t.Skip("takes a second")
	}
	path := filepath.Join(t.TempDir(), "journal")
	search := solver.New(solver.Options{Threads: 1, NoBook: true})
	build := func() (book.Facts, []byte) {
		journal, err := openJournal(path)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = journal.file.Close() }()
		facts, err := prover{journal, search, log.New(io.Discard, "", 0)}.prove(t.Context(), engine.Rules{Traits: engine.Colour})
		if err != nil {
			t.Fatal(err)
		}
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return facts, text
	}
	facts, whole := build()
	for class, bounds := range facts {
		if got := book.Lookup(class); got != bounds {
			t.Fatalf("%v: the embedded book has %v, and a new one %v", class, got, bounds)
		}
	}

	// Read as it stands, this last line would claim a high bound of 1.
	if err := os.Truncate(path, int64(bytes.LastIndex(whole, []byte(",16\n"))+len(",1"))); err != nil {
		t.Fatal(err)
	}
	if again, resumed := build(); !maps.Equal(again, facts) || !bytes.Equal(resumed, whole) {
		t.Errorf("resuming gives %d facts from %d bytes, want %d from %d", len(again), len(resumed), len(facts), len(whole))
	}
}

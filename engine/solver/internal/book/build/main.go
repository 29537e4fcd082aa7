// Build proves the opening book, and writes its files.
//
// From the repository's root:
//
//	go run ./engine/solver/internal/book/build [lines:f squares:7 ...]
//
// Every search's answer goes to a journal at once, so the command can be stopped
// at any time, and resumes where it was.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/engine/solver/internal/book"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	folder := flag.String("data", "engine/solver/internal/book/data", "the `folder` of the book")
	journalPath := flag.String("journal", "book.journal", "the `file` of answers so far")
	threads := flag.Int("threads", 1, "the threads of each search")
	memory := flag.Int("memory", 512, "the size of the search's table, in `MB`")
	flag.Parse()
	kinds, err := parseKinds(flag.Args())
	if err != nil {
		return err
	}
	if _, err := os.Stat(*folder); err != nil {
		return fmt.Errorf("%w: run this from the repository's root, or set -data", err)
	}
	journal, err := openJournal(*journalPath)
	if err != nil {
		return err
	}
	defer func() { _ = journal.file.Close() }()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	p := prover{journal, solver.New(solver.Options{MemoryMB: *memory, Threads: *threads, NoBook: true}), log.Default()}
	for _, kind := range kinds {
		began := time.Now()
		scores, err := p.prove(ctx, kind)
		if err != nil {
			return fmt.Errorf("%v: %w; run this again to resume", kind, err)
		}
		if err := os.WriteFile(filepath.Join(*folder, book.FileName(kind)), book.Encode(scores), 0o644); err != nil {
			return err
		}
		log.Printf("%v: the empty board scores %d; %d classes in %v", kind, scores[engine.Start(kind)], len(scores), time.Since(began).Round(time.Second))
	}
	return nil
}

func parseKinds(names []string) (kinds []engine.Rules, err error) {
	if len(names) == 0 {
		return book.Kinds(), nil
	}
	for _, name := range names {
		rules, err := engine.ParseRules(name)
		if err != nil {
			return nil, err
		}
		kinds = append(kinds, engine.Start(rules).Canonical().Rules())
	}
	return kinds, nil
}

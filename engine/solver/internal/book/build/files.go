package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver/internal/book"
)

// journal keeps the answer of every search.
type journal struct {
	book.Facts
	file *os.File
}

func openJournal(path string) (*journal, error) {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	// A last line that a kill cut short is dropped, since it could be read as a different fact.
	whole := text[:bytes.LastIndexByte(text, '\n')+1]
	facts, err := book.Read(bytes.NewReader(whole))
	if err != nil {
		return nil, fmt.Errorf("%s is no journal: %w", path, err)
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return nil, err
	}
	if _, err := file.Seek(int64(len(whole)), io.SeekStart); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &journal{facts, file}, file.Truncate(int64(len(whole)))
}

func (j *journal) record(class engine.Position, bounds book.Bounds) error {
	j.Add(class, bounds)
	_, err := j.file.WriteString(book.Line(class, bounds))
	return err
}

func write(path string, facts book.Facts) error {
	var lines []string
	for class, bounds := range facts {
		lines = append(lines, book.Line(class, bounds))
	}
	slices.Sort(lines)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := io.WriteString(packer, strings.Join(lines, ""))
	if err := errors.Join(err, packer.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, packed.Bytes(), 0o644)
}

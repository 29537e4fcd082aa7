package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"github.com/quarto-bot/quartobot/engine"
)

// journal keeps the answer of every search, as lines of "BOARD HAND RULES,SCORE".
type journal struct {
	scores map[engine.Position]int
	file   *os.File
}

func openJournal(path string) (*journal, error) {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	// A last line that a kill cut short is dropped, since it could be read as a different score.
	whole := text[:bytes.LastIndexByte(text, '\n')+1]
	j := &journal{scores: map[engine.Position]int{}}
	for line := range strings.Lines(string(whole)) {
		notation, digits, _ := strings.Cut(strings.TrimSpace(line), ",")
		position, positionErr := engine.ParsePosition(notation)
		score, scoreErr := strconv.Atoi(digits)
		if positionErr != nil || scoreErr != nil {
			return nil, fmt.Errorf("%s is no journal: %q is not BOARD HAND RULES,SCORE", path, line)
		}
		j.scores[position.Canonical()] = score
	}
	if j.file, err = os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o644); err != nil {
		return nil, err
	}
	if _, err := j.file.Seek(int64(len(whole)), io.SeekStart); err != nil {
		return nil, errors.Join(err, j.file.Close())
	}
	return j, j.file.Truncate(int64(len(whole)))
}

func (j *journal) record(class engine.Position, score int) error {
	_, err := fmt.Fprintf(j.file, "%v,%d\n", class, score)
	return err
}

package main

import (
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/quarto-bot/quartobot/engine"
)

// headers are the words that begin a line of headings. Excel writes "sep=;".
var headers = []string{"board", "position", "plateau", "sep="}

// listedPosition is a line of a position list: a position, or why it isn't one.
type listedPosition struct {
	line     int
	position engine.Position
	err      error
}

// readPositions yields each position of a list as soon as its line is whole.
// It skips blank lines, comments and headers, and stops if reading fails.
func readPositions(input io.Reader) iter.Seq[listedPosition] {
	return func(yield func(listedPosition) bool) {
		for line := range readLines(input) {
			found := listedPosition{line: line.number, err: line.err}
			if line.err == nil {
				fields := splitFields(line.text)
				if len(fields) == 0 || slices.Contains(headers, strings.ToLower(fields[0])) {
					continue
				}
				found.position, found.err = parseFields(fields)
			}
			if !yield(found) {
				return
			}
		}
	}
}

func parseFields(fields []string) (engine.Position, error) {
	text := strings.Join(fields[:min(3, len(fields))], " ")
	if strings.ContainsRune(text, 0) {
		return engine.Position{}, errNotText
	}
	return engine.ParsePosition(text)
}

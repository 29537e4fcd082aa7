package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/quarto-bot/quartobot/engine"
)

// maxLineLength is the most characters that a line of a list may have.
const maxLineLength = 4096

var errLongLine = fmt.Errorf("longer than %d characters: write one position or game a line", maxLineLength)

var errNotText = errors.New("not plain text: save the list as UTF-8")

// headers are the words that begin a line of headings. Excel writes "sep=;".
var headers = []string{"board", "position", "plateau", "sep="}

// listed is a line of a position list: a position, or why it isn't one.
type listed struct {
	line     int
	position engine.Position
	err      error
}

// readPositions yields each position of a list as soon as its line is whole.
// It skips blank lines, comments and headers, and stops if reading fails.
func readPositions(input io.Reader) iter.Seq[listed] {
	return func(yield func(listed) bool) {
		for line := range readLines(input) {
			found := listed{line: line.number, err: line.err}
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

// textLine is a line of a file, or why it can't be read.
type textLine struct {
	number int
	text   string
	err    error
}

// readLines yields each line as soon as it is whole. It goes on after a line that is too
// long, and stops after any other failure.
func readLines(input io.Reader) iter.Seq[textLine] {
	return func(yield func(textLine) bool) {
		lines := lineReader{text: bufio.NewReader(asUTF8(input))}
		for number := 1; ; number++ {
			text, err := lines.next()
			if errors.Is(err, io.EOF) || !yield(textLine{number, text, err}) || err != nil && !errors.Is(err, errLongLine) {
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

// splitFields drops a line's comment, and undoes what editors and spreadsheets
// do to the rest: quotes, "…" for three dots, a dash for "-".
func splitFields(line string) []string {
	line, _, _ = strings.Cut(norm.NFKC.String(line), "#")
	line, _, _ = strings.Cut(line, "//")
	return strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(",;|", r), unicode.Is(unicode.Quotation_Mark, r):
			return ' '
		case unicode.Is(unicode.Dash, r):
			return '-'
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, line))
}

// lineReader ends a line at LF, CRLF or CR, without waiting for what follows.
type lineReader struct {
	text    *bufio.Reader
	afterCR bool
	ended   bool
}

func (l *lineReader) next() (string, error) {
	var line []rune
	for !l.ended {
		r, _, err := l.text.ReadRune()
		if l.ended = errors.Is(err, io.EOF); err != nil && !l.ended {
			return "", err
		}
		secondHalf := l.afterCR && r == '\n'
		l.afterCR = r == '\r'
		switch {
		case secondHalf:
		case l.ended || r == '\r' || r == '\n':
			if len(line) > maxLineLength {
				return "", errLongLine
			}
			return string(line), nil
		case len(line) <= maxLineLength:
			line = append(line, r)
		}
	}
	return "", io.EOF
}

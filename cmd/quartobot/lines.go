package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxLineLength is the most characters that a line of a list may have.
const maxLineLength = 4096

var errLongLine = fmt.Errorf("longer than %d characters: write one position or game a line", maxLineLength)

var errNotText = errors.New("not plain text: save the list as UTF-8")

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

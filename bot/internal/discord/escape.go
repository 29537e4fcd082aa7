package discord

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

var (
	// Colons and slashes are escaped to break links, invites and emoji codes.
	inlineMarkup = regexp.MustCompile("[\\\\*_~|`<>\\[\\]:/]")
	// Headings, small text and lists only start at the start of a line.
	lineMarkup = regexp.MustCompile(`^(\d*)([#.-])`)
	// No script stacks more than four marks on a letter, and a taller pile covers the lines around it.
	piledMarks = regexp.MustCompile(`(\p{M}{4})\p{M}+`)
)

// Escape makes a user's text show as it was typed, on one line: no markdown,
// mention, link, emoji code or change of writing direction.
func Escape(text string) string {
	text = inlineMarkup.ReplaceAllString(Isolate(text), `\$0`)
	text = lineMarkup.ReplaceAllString(text, `$1\$2`)
	// A backslash does not stop a mention, but a zero-width space does.
	return strings.ReplaceAll(text, "@", "@\u200b")
}

// Isolate keeps a user's text from disturbing the line that it is put in, where
// markdown isn't read. Right-to-left text would draw the numbers beside it into its own order.
func Isolate(text string) string {
	text = piledMarks.ReplaceAllString(strings.TrimSpace(strings.Map(flatten, text)), "$1")
	if strings.ContainsFunc(text, runsRightToLeft) {
		const firstStrongIsolate, popIsolate = "\u2068", "\u2069"
		return firstStrongIsolate + text + popIsolate
	}
	return text
}

func runsRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL || properties.Class() == bidi.AN
}

func flatten(r rune) rune {
	switch {
	case unicode.Is(unicode.Bidi_Control, r):
		return -1
	case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
		return ' '
	}
	return r
}

package discord

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	// Colons and slashes are escaped to break links, invites and emoji codes.
	inlineMarkup = regexp.MustCompile("[\\\\*_~|`<>\\[\\]:/]")
	// Headings, small text and lists only start at the start of a line.
	lineMarkup = regexp.MustCompile(`^(\d*)([#.-])`)
)

// Escape makes a user's text show as it was typed, on one line: no markdown,
// mention, link, emoji code or change of writing direction.
func Escape(text string) string {
	text = strings.TrimSpace(strings.Map(flatten, text))
	text = inlineMarkup.ReplaceAllString(text, `\$0`)
	text = lineMarkup.ReplaceAllString(text, `$1\$2`)
	// A backslash does not stop a mention, but a zero-width space does.
	return strings.ReplaceAll(text, "@", "@\u200b")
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

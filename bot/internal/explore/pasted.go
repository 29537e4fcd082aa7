package explore

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	rulesWord = regexp.MustCompile(`(lines?|squares?) *: *`)
	// A board may come in rows. One with a mistake in it is still known by its dots.
	boardWord = regexp.MustCompile(`^[0-9a-f.]{4,}$|\.\.`)
	turnWord  = regexp.MustCompile(`^([0-9a-f])([a-d][1-4])?\+?$`)
	// optionName comes along when a whole command is copied.
	optionName = regexp.MustCompile(`\b(position|game|partie) *:`)
)

// pastedWords finds the notation in a text, and undoes what chat and keyboards do to it.
func pastedWords(text string) []string {
	// The normal form turns an ellipsis back into three dots, and odd spaces into plain ones.
	text = strings.Map(plainSign, strings.ToLower(norm.NFKC.String(text)))
	text = rulesWord.ReplaceAllString(optionName.ReplaceAllString(text, " "), " $1:")
	// A whole message may have been copied. The bot sets its notation apart with these signs.
	parts := strings.FieldsFunc(text, func(r rune) bool { return r == '`' || r == '·' })
	if index := slices.IndexFunc(parts, rulesWord.MatchString); index >= 0 {
		parts = parts[index : index+1]
	}
	words := strings.Fields(strings.Join(parts, " "))
	first := slices.IndexFunc(words, func(word string) bool { return boardWord.MatchString(word) || rulesWord.MatchString(word) })
	return words[max(first, 0):]
}

func plainSign(r rune) rune {
	switch {
	case unicode.Is(unicode.Cf, r), r == '\\':
		return -1
	case unicode.Is(unicode.Pd, r), r == '−':
		return '-'
	case unicode.IsSpace(r), unicode.Is(unicode.Quotation_Mark, r), strings.ContainsRune("*_~|<>()[],;/!?", r):
		return ' '
	default:
		return r
	}
}

package calendar

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// phrase is the part of a text that is still to be read, in one language.
type phrase struct {
	// rest is tokens with a space on each side.
	rest  string
	words *vocabulary
}

var (
	accents = regexp.MustCompile(`\pM`)
	// A token is a word, a number with any separators inside it, or a sign other than light punctuation.
	// A date such as "21.06." keeps its last dot, which tells it from a time.
	// Japanese has no spaces between its words, so each of its characters is a token.
	token = regexp.MustCompile(`[^\PL\p{Han}\p{Hiragana}\p{Katakana}]+|\d\d?\.\d\d?\.\B|-?\d+(?:[-:/.,]\d+)*|[^\s,.'’、。-]`)
)

func tokens(text string) string {
	folded := strings.ToLower(accents.ReplaceAllString(norm.NFKD.String(text), ""))
	return " " + strings.Join(token.FindAllString(folded, -1), " ") + " "
}

func (p *phrase) isEmpty() bool { return strings.TrimSpace(p.rest) == "" }

// gap stands where tokens were taken, so that their neighbours don't come to be read together.
const gap = "  "

// take removes the first run of whole tokens that fits pattern. It returns that run and the
// pattern's groups, or nil. A pattern is a regular expression, in which a name in braces
// stands for any of the words that the vocabulary gives it.
func (p *phrase) take(pattern string) []string {
	found := p.words.compile(pattern).FindStringSubmatch(p.rest)
	if found != nil {
		p.rest = strings.Replace(p.rest, found[0], gap, 1)
	}
	return found
}

// takeAll removes all that fits pattern, and reports whether anything did.
func (p *phrase) takeAll(pattern string) (found bool) {
	for p.take(pattern) != nil {
		found = true
	}
	return found
}

// number reads the digits of a pattern's group, which gives 0 if the group is empty.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

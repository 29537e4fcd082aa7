// Package words reads what players type: pieces, cells, patterns and traits, in
// any of the bot's languages, and in any order, case or spelling of accents.
package words

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/engine"
)

type role uint8

const (
	unknown role = iota
	filler
	// value is one side of a trait, such as "dark".
	value
	negation
	traitName
	rowName
	columnName
	diagonalName
)

type meaning struct {
	role   role
	traits engine.Traits
	// set says that a value is the side whose bit is 1.
	set bool
}

var meanings = map[string]meaning{
	"words.light":    {value, engine.Colour, false},
	"words.dark":     {value, engine.Colour, true},
	"words.round":    {value, engine.Shape, false},
	"words.square":   {value, engine.Shape, true},
	"words.short":    {value, engine.Height, false},
	"words.tall":     {value, engine.Height, true},
	"words.solid":    {value, engine.Fill, false},
	"words.hollow":   {value, engine.Fill, true},
	"words.colour":   {role: traitName, traits: engine.Colour},
	"words.shape":    {role: traitName, traits: engine.Shape},
	"words.height":   {role: traitName, traits: engine.Height},
	"words.fill":     {role: traitName, traits: engine.Fill},
	"words.all":      {role: traitName, traits: engine.AllTraits},
	"words.negation": {role: negation},
	"words.row":      {role: rowName},
	"words.column":   {role: columnName},
	"words.diagonal": {role: diagonalName},
	"words.filler":   {role: filler},
}

var vocabulary = sync.OnceValue(func() map[string]meaning {
	known := map[string]meaning{}
	for _, language := range i18n.All() {
		for id, meant := range meanings {
			for word := range strings.FieldsSeq(language.Text(id)) {
				// One language's filler, as "no" in Portuguese, can mean something in another.
				if meant.role != filler || known[fold(word)].role == unknown {
					known[fold(word)] = meant
				}
			}
		}
	}
	return known
})

// word is a run of letters, or one digit.
type word struct {
	typed, folded string
	meaning
}

// unspaced is the characters of Japanese, which puts no space between its words.
const unspaced = `\p{Han}\p{Hiragana}\p{Katakana}ー`

var (
	wordPattern = regexp.MustCompile(`[` + unspaced + `][` + unspaced + `\pM]*|(?:[^\PL` + unspaced + `]|\pM)+|\pN`)
	isUnspaced  = regexp.MustCompile(`^[` + unspaced + `]`).MatchString
)

func split(text string) []word {
	var found []word
	for _, run := range wordPattern.FindAllString(text, -1) {
		for run != "" {
			first := firstWord(run)
			found, run = append(found, first), run[len(first.typed):]
		}
	}
	return found
}

// firstWord is the whole run, unless that is unspaced and begins with a known word. It is then the longest such word.
func firstWord(run string) word {
	const longest = 36 // Bytes, so that a long run costs little.
	for end := min(len(run), longest); end > 0 && isUnspaced(run); end-- {
		if folded := fold(run[:end]); utf8.ValidString(run[:end]) && vocabulary()[folded].role != unknown {
			return word{run[:end], folded, vocabulary()[folded]}
		}
	}
	return word{run, fold(run), vocabulary()[fold(run)]}
}

// fold drops case and accents.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}

// Suggests reports whether every word typed so far begins a word of label.
func Suggests(label, typed string) bool {
	whole := split(label)
	for _, start := range split(typed) {
		if !slices.ContainsFunc(whole, func(w word) bool { return strings.HasPrefix(w.folded, start.folded) }) {
			return false
		}
	}
	return true
}

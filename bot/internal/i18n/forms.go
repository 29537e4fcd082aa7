package i18n

import (
	"cmp"
	"regexp"
)

// forms gives agreement to the words that are filled into a text. Under the name of each
// form, such as a grammatical case, it maps a word to what it becomes.
type forms map[string]map[string]string

// filling is what a text is filled from.
type filling struct {
	Args
	forms forms
}

// An underscore counts as a letter, so that the name of an emoji is left whole.
var wordInText = regexp.MustCompile(`[\pL_]+`)

// As puts the words of a text in a form, as in {{.As "object" .Piece}}. A word that the form
// doesn't list stays as it is.
func (f filling) As(form, text string) string {
	return wordInText.ReplaceAllStringFunc(text, func(word string) string { return cmp.Or(f.forms[form][word], word) })
}

// Package i18n holds every text that a player sees, and the words that a player
// may type: one folder a language, named after its Discord locale.
package i18n

import (
	"maps"
	"slices"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
)

// Language looks texts up in one language.
type Language struct {
	// Code is the name of the language's folder, such as "fr".
	Code string
	*catalogue
}

type catalogue struct {
	localizer *goi18n.Localizer
	// counted is keyed by the id of each of the language's texts, and is true for those with plural forms.
	counted map[string]bool
	forms   forms
	english *catalogue
	// plain keeps the texts that have nothing filled in, by id. Every board asks for
	// several, and the localizer matches the language anew each time.
	plain sync.Map
}

// Args holds all that a text can have filled in.
type Args struct {
	Player, Other string
	Piece         string
	Pattern       string
	Traits        string
	Level         string
	Time          string
	Word          string
	// Count also chooses among the plural forms of a text that has them.
	Count, Total int
	Wins         int
	Draws        int
	Losses       int
	// These are the four words of a piece's name.
	Colour, Shape, Height, Fill string
}

// For returns the language of a locale such as "fr" or "es-419": its own, or
// else one that differs only by region, or else English.
func For(locale string) Language { return closest(All(), locale) }

func closest(languages []Language, locale string) Language {
	base := func(code string) string {
		spoken, _, _ := strings.Cut(code, "-")
		return spoken
	}
	found := languages[0]
	for _, candidate := range slices.Backward(languages) {
		if candidate.Code == locale {
			return candidate
		} else if base(candidate.Code) == base(locale) {
			found = candidate
		}
	}
	return found
}

// Text returns the text named id.
func (l Language) Text(id string) string {
	if text, known := l.plain.Load(id); known {
		return text.(string)
	}
	text := l.Fill(id, Args{})
	// An id with no text isn't kept, so the language's files bound the map.
	if text != id {
		l.plain.Store(id, text)
	}
	return text
}

// Fill returns the text named id, with args filled in. A text that the language lacks is in English.
func (l Language) Fill(id string, args Args) string {
	from := l.catalogue
	if _, has := from.counted[id]; !has {
		from = l.english
	}
	config := &goi18n.LocalizeConfig{MessageID: id, TemplateData: filling{args, from.forms}}
	if from.counted[id] {
		config.PluralCount = args.Count
	}
	// A plural form that is missing gives an error, beside the text of the form "other".
	if text, _ := from.localizer.Localize(config); text != "" {
		return text
	}
	return id
}

// List joins items as in "a, b and c".
func (l Language) List(items []string) string { return l.join(items, "list.and") }

// Alternatives joins items as in "a, b or c".
func (l Language) Alternatives(items []string) string { return l.join(items, "list.or") }

// CommaList joins items as in "a, b, c".
func (l Language) CommaList(items []string) string { return l.join(items, "list.comma") }

func (l Language) join(items []string, last string) (list string) {
	for index, item := range items {
		switch index {
		case 0:
			list = item
		case len(items) - 1:
			list = l.Fill(last, Args{Word: list, Other: item})
		default:
			list = l.Fill("list.comma", Args{Word: list, Other: item})
		}
	}
	return list
}

// Differences lists the ids of the texts that only English has, and those that only this language has.
func (l Language) Differences() (missing, obsolete []string) {
	only := func(one, other *catalogue) []string {
		return slices.DeleteFunc(slices.Sorted(maps.Keys(one.counted)), func(id string) bool {
			_, has := other.counted[id]
			return has
		})
	}
	return only(l.english, l.catalogue), only(l.catalogue, l.english)
}

package calendar

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

// The ids of the texts that list what may be typed. A pattern names one by its last part, as in {noon}.
var (
	// weekdayIDs is in the order of time.Weekday.
	weekdayIDs = []string{
		"calendar.sunday", "calendar.monday", "calendar.tuesday", "calendar.wednesday",
		"calendar.thursday", "calendar.friday", "calendar.saturday",
	}
	monthIDs = []string{
		"calendar.january", "calendar.february", "calendar.march", "calendar.april",
		"calendar.may", "calendar.june", "calendar.july", "calendar.august",
		"calendar.september", "calendar.october", "calendar.november", "calendar.december",
	}
	otherIDs = []string{
		"calendar.in", "calendar.single", "calendar.half_hour", "calendar.minutes",
		"calendar.hours", "calendar.days", "calendar.weeks", "calendar.at",
		"calendar.hour_mark", "calendar.am", "calendar.pm", "calendar.evening",
		"calendar.noon", "calendar.midnight", "calendar.today", "calendar.tomorrow",
		"calendar.day_after_tomorrow", "calendar.next", "calendar.ordinal", "calendar.filler",
	}
)

func nameOf(id string) string { return "{" + id[strings.Index(id, ".")+1:] + "}" }

// vocabulary is one language's words. A text is read in one language at a time, since a
// word can mean two things: "am" is English for the morning, and German for "on".
type vocabulary struct {
	code string
	// names replaces each name by an expression for its words.
	names *strings.Replacer
	// compiled holds each pattern's expression. Patterns come from the code, never from users.
	compiled sync.Map
}

var vocabularies = sync.OnceValue(func() (all []*vocabulary) {
	for _, language := range i18n.All() {
		var replacements []string
		for _, id := range slices.Concat(weekdayIDs, monthIDs, otherIDs) {
			var spellings []string
			for word := range strings.FieldsSeq(language.Text(id)) {
				spellings = append(spellings, regexp.QuoteMeta(strings.TrimSpace(tokens(word))))
			}
			replacements = append(replacements, nameOf(id), `(?:`+strings.Join(spellings, "|")+`)`)
		}
		all = append(all, &vocabulary{code: language.Code, names: strings.NewReplacer(replacements...)})
	}
	return all
})

// vocabulariesFor lists the vocabulary of a language first, and then the others.
func vocabulariesFor(code string) []*vocabulary {
	all := vocabularies()
	own := max(0, slices.IndexFunc(all, func(v *vocabulary) bool { return v.code == code }))
	return slices.Concat(all[own:own+1], all[:own], all[own+1:])
}

func (v *vocabulary) compile(pattern string) *regexp.Regexp {
	if known, ok := v.compiled.Load(pattern); ok {
		return known.(*regexp.Regexp)
	}
	expression := regexp.MustCompile(` (?:` + v.names.Replace(pattern) + `) `)
	expression.Longest()
	v.compiled.Store(pattern, expression)
	return expression
}

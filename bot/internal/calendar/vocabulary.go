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

// vocabulary replaces each name by an expression for its words in every language.
var vocabulary = sync.OnceValue(func() *strings.Replacer {
	var replacements []string
	for _, id := range slices.Concat(weekdayIDs, monthIDs, otherIDs) {
		var spellings []string
		for _, language := range i18n.All() {
			for word := range strings.FieldsSeq(language.Text(id)) {
				spellings = append(spellings, regexp.QuoteMeta(strings.TrimSpace(string(newPhrase(word)))))
			}
		}
		replacements = append(replacements, nameOf(id), `(?:`+strings.Join(spellings, "|")+`)`)
	}
	return strings.NewReplacer(replacements...)
})

// compiled holds each pattern's expression. Patterns come from the code, never from users.
var compiled sync.Map

func compile(pattern string) *regexp.Regexp {
	if known, ok := compiled.Load(pattern); ok {
		return known.(*regexp.Regexp)
	}
	expression := regexp.MustCompile(` (?:` + vocabulary().Replace(pattern) + `) `)
	expression.Longest()
	compiled.Store(pattern, expression)
	return expression
}

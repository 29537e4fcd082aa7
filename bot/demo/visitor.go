package demo

import (
	"net/http"
	"net/url"

	"golang.org/x/text/language"
)

var languageMatcher = language.NewMatcher([]language.Tag{language.English, language.French})

// visitor is who a page plays, and in which language. Both are in its address,
// so two tabs can be two people.
type visitor struct {
	person, other *person
	texts         *texts
}

func (r *room) visitorOf(request *http.Request) visitor {
	query := request.URL.Query()
	_, preferred := language.MatchStrings(languageMatcher, query.Get("lang"), request.Header.Get("Accept-Language"))
	v := visitor{person: r.people[0], other: r.people[1], texts: languages[preferred]}
	if query.Get("as") == v.other.key {
		v.person, v.other = v.other, v.person
	}
	return v
}

func visitorQuery(p *person, t *texts) string {
	return "?" + url.Values{"as": {p.key}, "lang": {t.Language}}.Encode()
}

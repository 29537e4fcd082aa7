package demo

import (
	"net/http"
	"net/url"
	"slices"
	"sync"

	"golang.org/x/text/language"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

var languageMatcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, spoken := range i18n.All() {
		tags = append(tags, language.Make(spoken.Code))
	}
	return language.NewMatcher(tags)
})

// visitor is which member a page plays, where, and in which language. All three
// are in its address, so each tab can be someone else.
type visitor struct {
	i18n.Language
	member  member
	channel discordsim.Channel
}

// visitorOf falls back on the first member and the first channel.
func (c *club) visitorOf(request *http.Request) visitor {
	query := request.URL.Query()
	_, preferred := language.MatchStrings(languageMatcher(), query.Get("lang"), request.Header.Get("Accept-Language"))
	m := orFirst(c.members, func(m member) bool { return m.key == query.Get("as") })
	channel := orFirst(c.sim.Channels(m.User), func(channel discordsim.Channel) bool { return string(channel.ID) == query.Get("in") })
	return visitor{i18n.All()[preferred], m, channel}
}

func orFirst[T any](items []T, wanted func(T) bool) T {
	return items[max(0, slices.IndexFunc(items, wanted))]
}

func pageURL(m member, channel discordsim.ID, spoken i18n.Language) string {
	return "?" + url.Values{"as": {m.key}, "in": {string(channel)}, "lang": {spoken.Code}}.Encode()
}

func (v visitor) locale() string { return discordsim.LocaleFor(v.Code) }

func (c *club) seenBy(v visitor) discordsim.Client {
	return c.sim.As(v.member.User, v.channel)
}

// actAs sets the member's Discord language to the page's.
func (c *club) actAs(v visitor) discordsim.Client {
	user := v.member.User
	user.Locale = v.locale()
	return c.sim.As(c.sim.AddUser(user), v.channel)
}

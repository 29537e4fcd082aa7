package discordsim

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

var locales = strings.Fields(`id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi
	sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko`)

// LocaleFor returns one of Discord's locales for a language. Discord has no plain "en" or "es".
func LocaleFor(language string) string {
	for _, locale := range locales {
		if strings.HasPrefix(locale, language+"-") {
			return locale
		}
	}
	return language
}

// localizations are a text's translations, by locale.
type localizations map[string]string

func (l localizations) in(locale, fallback string) string { return cmp.Or(l[locale], fallback) }

// with lists the default text and all its translations.
func (l localizations) with(text string) []string {
	return slices.AppendSeq([]string{text}, maps.Values(l))
}

func (l localizations) check() error {
	for locale := range l {
		if !slices.Contains(locales, locale) {
			return invalid("localizations: %q is not one of Discord's locales", locale)
		}
	}
	return nil
}

package i18n

import "testing"

func TestARegionWithNoFileBorrowsFromAnother(t *testing.T) {
	languages := []Language{{Code: "en"}, {Code: "es-ES"}, {Code: "pt"}, {Code: "zh-CN"}, {Code: "zh-TW"}}
	for locale, want := range map[string]string{
		"es-ES": "es-ES", "es-419": "es-ES", "pt-BR": "pt", "zh-CN": "zh-CN", "zh-TW": "zh-TW", "en-GB": "en", "de": "en",
	} {
		if got := closest(languages, locale).Code; got != want {
			t.Errorf("%s speaks %s, want %s", locale, got, want)
		}
	}
}

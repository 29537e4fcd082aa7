package i18n_test

import (
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

func TestALocaleFindsItsLanguageOrEnglish(t *testing.T) {
	for locale, want := range map[string]string{"fr": "fr", "fr-CA": "fr", "en-GB": "en", "tlh": "en", "": "en"} {
		if got := i18n.For(locale).Code; got != want {
			t.Errorf("%q speaks %s, want %s", locale, got, want)
		}
	}
}

func TestList(t *testing.T) {
	for count, want := range []string{"", "a", "a et b", "a, b et c"} {
		if got := i18n.For("fr").List([]string{"a", "b", "c"}[:count]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

package i18n

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestALanguageHasItsOwnPluralsAndFormsAndBorrowsWhatItLacks(t *testing.T) {
	languages, err := loadAll(fstest.MapFS{
		"languages/en/a.toml": {Data: []byte(`[a]
			turns = { one = "1 turn", other = "{{.Count}} turns" }
			games = { one = "1 game", other = "{{.Count}} games" }
			place = "Place {{.Piece}}"`)},
		"languages/pl/a.toml": {Data: []byte(`[a]
			turns = { one = "1 tura", few = "{{.Count}} tury", many = "{{.Count}} tur", other = "{{.Count}} tury" }
			place = 'Postaw {{.As "object" .Piece}}'
			old = "stary"`)},
		"languages/pl/forms.toml": {Data: []byte("[object]\njasna = 'jasną'\nlight = 'wrong'")},
	})
	if err != nil {
		t.Fatal(err)
	}
	polish := closest(languages, "pl")
	for want, got := range map[string]string{
		"1 tura": polish.Fill("a.turns", Args{Count: 1}), "22 tury": polish.Fill("a.turns", Args{Count: 22}), "12 tur": polish.Fill("a.turns", Args{Count: 12}),
		"1 game": polish.Fill("a.games", Args{Count: 1}), "22 games": polish.Fill("a.games", Args{Count: 22}),
		"Postaw <:light_round:1> jasną": polish.Fill("a.place", Args{Piece: "<:light_round:1> jasna"}),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if missing, obsolete := polish.Differences(); !slices.Equal(missing, []string{"a.games"}) || !slices.Equal(obsolete, []string{"a.old"}) {
		t.Errorf("it lacks %v, and no longer needs %v", missing, obsolete)
	}
}

package engine_test

import (
	"fmt"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
)

// Whatever is read is written in a form that reads as the same value.
func FuzzNotationReadsBackWhatItWrites(f *testing.F) {
	for _, text := range []string{"012.....A....... 3 lines:f", "................ - Squares:5", "B3", "d4-a1", "f", "lines:1"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		readsBack(t, engine.ParsePosition, text)
		readsBack(t, engine.ParseRules, text)
		readsBack(t, engine.ParsePattern, text)
		readsBack(t, engine.ParseCell, text)
		readsBack(t, engine.ParsePiece, text)
	})
}

func readsBack[T comparable](t *testing.T, parse func(string) (T, error), text string) {
	if value, err := parse(text); err == nil {
		if again, err := parse(fmt.Sprint(value)); err != nil || again != value {
			t.Errorf("%q reads as %v, which reads as %v, %v", text, value, again, err)
		}
	}
}

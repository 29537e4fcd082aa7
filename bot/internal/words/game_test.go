package words_test

import (
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine"
)

func TestGameNumber(t *testing.T) {
	for _, text := range []string{"12", "#12", " # 12 ", "Partie nº 12", "Game 12 · Won against R2 · D2"} {
		if number, ok := words.GameNumber(text); !ok || number != 12 {
			t.Errorf("%q reads as %d, %v", text, number, ok)
		}
	}
	for _, text := range []string{"", "#", "0", "-12", "1 2", "1.2", "Game · R2", "99999999999999999999"} {
		if number, ok := words.GameNumber(text); ok {
			t.Errorf("%q reads as %d", text, number)
		}
	}
}

func TestEverySuggestedPatternReadsByItsLabel(t *testing.T) {
	patterns := 0
	for first := range engine.Cell(16) {
		for last := first + 1; last < 16; last++ {
			pattern, err := engine.ParsePattern(first.String() + "-" + last.String())
			if err != nil {
				continue
			}
			patterns++
			for _, language := range i18n.All() {
				label := view.View{Language: language}.PatternName(pattern)
				if got, err := words.Pattern(label); err != nil || got != pattern {
					t.Errorf("%q reads as %v, %v", label, got, err)
				}
			}
		}
	}
	if patterns < 19 {
		t.Errorf("only %d patterns were tried", patterns)
	}
}

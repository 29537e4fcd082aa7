package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
)

func TestQuartosOnKnownBoards(t *testing.T) {
	for _, test := range []struct{ rows, rules, want string }{
		{"78be d096 a1c2 5f43", "lines:f", "d1-d4"},
		{"43cb 9601 78de 5fa2", "lines:f", ""},
		{"43cb 9601 78de 5fa2", "squares:f", "b3-c4"},
		{"8bc4 973e 50fd a261", "lines:f", ""},
		{"8bc4 973e 50fd a261", "squares:f", ""},
		{"0123 .... .... ....", "lines:4", "a1-d1"},
		{"0123 .... .... ....", "lines:3", ""},
	} {
		position := must(engine.ParsePosition(strings.ReplaceAll(test.rows, " ", "") + " - " + test.rules))
		var quartos []engine.Pattern
		for cell := range engine.Cell(16) {
			quartos = append(quartos, position.QuartosThrough(cell)...)
		}
		if got := strings.Join(slices.Compact(names(quartos)), " "); got != test.want {
			t.Errorf("%v has the Quartos %q, want %q", position, got, test.want)
		}
	}
}

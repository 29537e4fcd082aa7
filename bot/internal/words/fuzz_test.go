package words_test

import (
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine"
)

// A piece that is read is in the pool, and is the only one suggested.
func FuzzAPieceIsTheOneSuggested(f *testing.F) {
	f.Add("tall dark round hollow", uint16(0xffff))
	f.Add("pas foncée, CARRÉE", uint16(0x0106))
	f.Add("ho", uint16(3))
	f.Fuzz(func(t *testing.T, text string, bits uint16) {
		pool := engine.Set[engine.Piece](bits)
		suggested := words.Pieces(text, pool)
		if piece, err := words.Piece(text, pool); suggested&^pool != 0 || err == nil && suggested != engine.SetOf(piece) {
			t.Errorf("%q reads as %v, %v, and suggests %016b", text, piece, err, suggested)
		}
	})
}

// A cell or a pattern that is read is on the board, and reads back from its name.
func FuzzAPlaceReadsBackFromItsName(f *testing.F) {
	for _, text := range []string{"1A", "row 1, column 3", "de a1 à d4", "diagonal d1", "a1 b1 a2 b2", "ｂ②"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if cell, err := words.Cell(text); err == nil {
			if again, err := words.Cell(cell.String()); err != nil || again != cell {
				t.Errorf("%q reads as %v, and then as %v, %v", text, cell, again, err)
			}
		}
		if pattern, err := words.Pattern(text); err == nil {
			if again, err := words.Pattern(pattern.String()); err != nil || again != pattern {
				t.Errorf("%q reads as %v, and then as %v, %v", text, pattern, again, err)
			}
		}
	})
}

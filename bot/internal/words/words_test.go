package words_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/bot/internal/words"
	"github.com/quarto-bot/quartobot/engine"
)

const fullPool engine.Set[engine.Piece] = 0xffff

// reads checks texts, listed under the notation that they must read as.
func reads[T fmt.Stringer](t *testing.T, read func(string) (T, error), cases map[string][]string) {
	t.Helper()
	for want, texts := range cases {
		for _, text := range texts {
			if got, err := read(text); err != nil || got.String() != want {
				t.Errorf("%q reads as %v, %v; want %s", text, got, err, want)
			}
		}
	}
}

func refuses[T fmt.Stringer](t *testing.T, read func(string) (T, error), want error, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if got, err := read(text); !errors.Is(err, want) {
			t.Errorf("%q reads as %v, %#v; want %#v", text, got, err, want)
		}
	}
}

func from(pool engine.Set[engine.Piece]) func(string) (engine.Piece, error) {
	return func(text string) (engine.Piece, error) { return words.Piece(text, pool) }
}

func TestPiece(t *testing.T) {
	read := from(fullPool)
	reads(t, read, map[string][]string{
		"f": {
			"dark square tall hollow", "HOLLOW,tall/Square_dark", "a big black cube with a hole",
			"foncée carrée haute creuse", "foncé carré haut creux", "FONCEE-CARREE-HAUTE-CREUSE",
			"fonce\u0301e carre\u0301e tall hollow",
			"wysoki ciemny kwadratowy z otworem", "黒くて四角い背の高い穴あきのコマ",
		},
		"0": {"light round short solid", "white small round, no hole", "claire ronde basse pleine", "blanc rond petit sans trou", "maly bialy okragly bez dziury", "白い丸の低い穴なし"},
		"5": {"dark dark round tall solid", "not light, round, tall, solid", "la grande ronde noire, pas de trou"},
	})
	refuses(t, read, words.UnknownWordError{Word: "Purple"}, "dark Purple")
	refuses(t, read, words.ContradictionError{Trait: engine.Height}, "tall short", "haute not tall")
	refuses(t, read, words.AmbiguousError{Missing: engine.Shape | engine.Fill}, "dark tall")
	refuses(t, read, words.AmbiguousError{Missing: engine.AllTraits}, "", "?!")
}

func TestFewWordsAreEnoughWhenOnePieceFits(t *testing.T) {
	read := from(engine.SetOf(0, engine.Dark, engine.Dark|engine.Tall))
	reads(t, read, map[string][]string{"0": {"white"}, "1": {"dark short"}, "5": {"haute"}})
	refuses(t, read, words.AmbiguousError{Missing: engine.Height}, "dark")
	refuses(t, read, engine.ErrPieceUsed, "hollow")
}

func TestEveryPieceReadsAsTheBotNamesIt(t *testing.T) {
	for _, language := range i18n.All() {
		for piece := range fullPool.All() {
			reads(t, from(fullPool), map[string][]string{piece.String(): {view.View{Language: language}.PieceName(piece)}})
		}
	}
}

func TestPiecesCompletesTheLastWord(t *testing.T) {
	for text, want := range map[string]engine.Set[engine.Piece]{
		"":                        fullPool,
		"dark square tall":        engine.SetOf[engine.Piece](7, 15),
		"dark square tall hol":    engine.SetOf[engine.Piece](15),
		"foncée carrée haute cre": engine.SetOf[engine.Piece](15),
		"purple da":               0,
		"dark light":              0,
	} {
		if got := words.Pieces(text, fullPool); got != want {
			t.Errorf("%q fits %016b, want %016b", text, got, want)
		}
	}
}

func TestCell(t *testing.T) {
	reads(t, words.Cell, map[string][]string{
		"a1": {"a1", "1A", " A-1 ", "row 1, column a"},
		"c2": {"column 3 row 2", "ligne 2 colonne C", "à c2", "a\u0300 c2", "la case c2"},
	})
	refuses(t, words.Cell, words.ErrNoRow, "b", "column a")
	refuses(t, words.Cell, words.ErrNoColumn, "3", "rangée 1", "e1")
	refuses(t, words.Cell, words.ErrNotACell, "", "f1", "a5", "a11", "a1 b2", "middle")
}

func TestPattern(t *testing.T) {
	reads(t, words.Pattern, map[string][]string{
		"a1-d1": {"a1-d1", "D1 A1", "a1d1", "1a to 1d", "row 1", "ligne 1", "rząd 1", "1行目", "de a1 à d1", "a1 b1 c1 d1"},
		"a1-a4": {"column a", "colonne A", "kolumna a", "a列", "col 1"},
		"a1-d4": {"diagonal a1", "diagonale d4"},
		"a4-d1": {"d1-a4", "diagonal a4", "a4 b3 c2 d1"},
		"a1-b2": {"a1-b2", "b1-a2", "square a1-b2", "carré a1 b1 a2 b2"},
	})
	refuses(t, words.Pattern, words.ErrNotAPattern, "", "a1", "a1-c1", "a1-a1", "row 5", "diagonal", "diagonal b2", "a1 b2 c1 d1")
}

func TestTraits(t *testing.T) {
	for text, want := range map[string]engine.Traits{
		"": engine.AllTraits, "all": engine.AllTraits, "Color": engine.Colour,
		"height, fill": engine.Height | engine.Fill, "la couleur et la forme": engine.Colour | engine.Shape,
		"weight": 0, "the": 0, "no colour": 0,
	} {
		if got, err := words.Traits(text); got != want || (err == nil) != (want != 0) {
			t.Errorf("%q reads as %x, %v; want %x", text, got, err, want)
		}
	}
}

func TestSuggests(t *testing.T) {
	for typed, want := range map[string]bool{"": true, "RANGEE": true, "d1 ra": true, "angée": false, "a2": false} {
		if got := words.Suggests("rangée a1-d1", typed); got != want {
			t.Errorf("%q suggests it: %t", typed, got)
		}
	}
}

func TestNoWordMeansTwoThings(t *testing.T) {
	listedIn := map[string]string{}
	for _, language := range i18n.All() {
		for id := range words.Meanings {
			for word := range strings.FieldsSeq(words.Fold(language.Text(id))) {
				if other, listed := listedIn[word]; id == "words.filler" {
					continue // It gives way.
				} else if listed && other != id {
					t.Errorf("%q is in both %s and %s", word, id, other)
				}
				listedIn[word] = id
			}
		}
	}
}

package explore_test

import (
	"errors"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/explore"
	"github.com/quarto-bot/quartobot/engine"
)

const position = "0..5.a.......... 3 lines:f"

var pastes = map[string]string{
	position:                            position,
	"  `0..5.A..........  3  LINES:F` ": position,
	"```text\n0..5\n.a..\n....\n....\n3 lines:f\n```":                    position,
	"> “0..5.a………. 3 lines : f”.":                                        position,
	"0..5/.a../..../.... 3":                                              position,
	"||**0..5.a\\..........\u200b\u00a03 lines: f**||":                   position,
	"/quarto explore position:" + position:                               position,
	"Look at this one. " + position + ".":                                position,
	"lines:f 0a1 5d1 ab2 3":                                              position,
	"0a1, 5d1, Ab2, 3":                                                   position,
	"0..5............ a lines:f ab2 3":                                   position,
	"Replay · Ann wins\nGame 1234 · lines:f 0a1 5d1 ab2 3 1–0":           position,
	"### Replay · <@1> wins\n-# Game 1234 · `lines:f 0a1 5d1 ab2 3 0-1`": position,
	"0..5.a.......... — squares:3":                                       "0..5.a.......... - squares:3",
	"0..5.a..........":                                                   "0..5.a.......... - lines:f",
	"squares:f":                                                          "................ - squares:f",
	"lines:f 0a1 1b1 2c1 3d1+ 4a2 draw":                                  "01234........... - lines:f",
}

func TestAPositionIsReadHoweverItWasPasted(t *testing.T) {
	for text, want := range pastes {
		if line, err := explore.Parse(text, engine.Classic()); err != nil || line.Position().String() != want {
			t.Errorf("%q reads as %v (%v), want %s", text, line.Position(), err, want)
		}
	}
}

func TestBadNotationSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]explore.MisreadError{
		"hello":                          {Problem: explore.NoNotation},
		"``":                             {Problem: explore.NoNotation},
		"lines:0 0a1":                    {Problem: explore.BadRules, Word: "lines:0"},
		"0..5.a.......... 3 lignes:f":    {Problem: explore.BadRules, Word: "lignes:f"},
		"0..5.a......... 3 lines:f":      {Problem: explore.BoardLength, Count: 15},
		"0..5.x.......... 3 lines:f":     {Problem: explore.NotAPiece, Word: "x"},
		"0..5.a.......... é lines:f":     {Problem: explore.NotAPiece, Word: "é"},
		"0..5.a.......... 5 lines:f":     {Problem: explore.PieceTwice, Word: "5"},
		"lines:f 0a1 1e1":                {Problem: explore.NotAMove, Word: "1e1", Count: 2},
		"lines:f 0a1 0b1":                {Problem: explore.PieceUsed, Word: "0b1", Count: 2},
		"lines:f 0a1 1a1":                {Problem: explore.CellTaken, Word: "1a1", Count: 2},
		"lines:f 0 1a1":                  {Problem: explore.HandUnplaced, Word: "1a1", Count: 2},
		"0..5.a.......... 3 lines:f 4b1": {Problem: explore.HandUnplaced, Word: "4b1", Count: 1},
		"lines:f 0a1 quarto":             {Problem: explore.WrongEnding, Word: "quarto"},
		position:                         {Problem: explore.NoMoves},
	} {
		if _, err := explore.ParseGame(text); !errors.Is(err, want) {
			t.Errorf("%q gives %v, want %v", text, err, want)
		}
	}
}

// Whatever is read fits in a button, and a game's line leads where its review does.
func FuzzAPastedLineSurvivesItsButton(f *testing.F) {
	for text := range pastes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line, err := explore.Parse(text, engine.Classic())
		if err != nil {
			return
		}
		if again, ok := explore.Decode(line.Code()); !ok || again != line || len(line.Code()) > 51 {
			t.Errorf("%q has the code %s, which reads as %s", text, line.Code(), again.Code())
		}
		if game, err := explore.ParseGame(text); err == nil && explore.LineOf(game, len(game.Moves)-1) != line {
			t.Errorf("%q is the line %s, and the game %v", text, line.Code(), game)
		}
	})
}

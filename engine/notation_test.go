package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
)

func TestPositionsSurviveTheirNotation(t *testing.T) {
	eachPosition(func(position engine.Position, model naive) {
		text := position.String()
		if !strings.HasPrefix(text, model.board+" ") {
			t.Fatalf("the board %s is written %q", model.board, text)
		}
		for _, written := range []string{text, strings.ToUpper(text)} {
			if got, err := engine.ParsePosition(written); got != position || err != nil {
				t.Fatalf("%q reads as %v, %v", written, got, err)
			}
		}
	})
}

func TestOnlyOppositeEndsNameAPattern(t *testing.T) {
	want := map[[2]int]group{}
	for _, g := range (naive{squares: true}).groups() {
		want[[2]int{g[0], g[3]}], want[[2]int{g[3], g[0]}] = g, g
		if g[3]-g[0] == 5 {
			want[[2]int{g[1], g[2]}], want[[2]int{g[2], g[1]}] = g, g
		}
	}
	for pair := range 256 {
		from, to := pair/16, pair%16
		text := engine.Cell(from).String() + "-" + engine.Cell(to).String()
		g, named := want[[2]int{from, to}]
		pattern, err := engine.ParsePattern(text)
		cells := pattern.Cells()
		same := slices.EqualFunc(cells[:], g[:], func(cell engine.Cell, index int) bool { return int(cell) == index })
		if (err == nil) != named || named && !same {
			t.Errorf("%s reads as %v, %v", text, pattern, err)
		}
	}
}

func TestABadPositionSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "three fields, BOARD HAND RULES, and this has 0",
		"................ -":          "three fields, BOARD HAND RULES, and this has 2",
		"... - lines:f":               "16 characters, and this has 3",
		".....é.......... - lines:f":  `on b2, "é" is not a piece`,
		"aa.............. - lines:f":  "piece a is on the board twice",
		"a............... a lines:f":  "piece a is both in hand and on the board",
		"................ 0a lines:f": `in hand, "0a" is not a piece`,
		"................ - rows:f":   `"rows:f" is not a rule set`,
		"................ - lines":    `"lines" is not a rule set`,
		"................ - lines:0":  `"lines:0" is not a rule set`,
		"................ - lines:0f": `"lines:0f" is not a rule set`,
	} {
		if _, err := engine.ParsePosition(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q fails with %v, want %q", text, err, want)
		}
	}
}

func TestABadCellSaysWhatToWrite(t *testing.T) {
	for _, text := range []string{"", "a", "a0", "a5", "e1", "1a", "a11"} {
		if _, err := engine.ParseCell(text); err == nil || !strings.Contains(err.Error(), "write a1 to d4") {
			t.Errorf("%q fails with %v", text, err)
		}
	}
}

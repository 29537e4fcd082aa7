package main

import (
	"strings"
	"testing"
)

func TestReviewPrintsAVerdictForEachMove(t *testing.T) {
	var output strings.Builder
	err := reviewCommand{Game: []string{"`lines:3 0a1 2b1", "4c1", "6d1", "quarto`"}}.review(t.Context(), &output)
	const want = ` 1  first   gives 0         draw -> draw
 1  second  places on a1    draw -> draw
 2  second  gives 2         draw -> draw
 2  first   places on b1    draw -> draw
 3  first   gives 4         draw -> draw
 3  second  places on c1    draw -> draw
 4  second  gives 6         draw -> loss  better: 1 3 5 7 9 b d f; decided the game
 4  first   places on d1    win  -> win   Quarto on a1-d1
`
	if err != nil || output.String() != want {
		t.Errorf("got %v and:\n%s", err, &output)
	}
}

func TestAGameLineIsReadAsPeoplePasteIt(t *testing.T) {
	reviewed := func(line string) string {
		var output strings.Builder
		if err := (reviewCommand{Game: []string{line}}).review(t.Context(), &output); err != nil {
			t.Errorf("%q: %v", line, err)
		}
		return output.String()
	}
	want := reviewed("lines:3 0a1 2b1 1-0")
	for _, line := range []string{"\ufefflines:3 0a1 2b1 1-0\r\n", "lines:3, 0a1, 2b1, 1-0", "“lines:3 0a1 2b1 1–0”", "# Friday\nlines:3;0a1;2b1;1-0 # close"} {
		if got := reviewed(line); got != want {
			t.Errorf("%q: got:\n%s", line, got)
		}
	}
}

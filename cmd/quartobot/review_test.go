package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestReviewPrintsAVerdictForEachMove(t *testing.T) {
	var output strings.Builder
	err := reviewCommand{Game: []string{"`lines:3 0a1 2b1", "4c1", "6d1", "quarto`"}}.review(t.Context(), nil, &output, nil)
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
		if err := (reviewCommand{Game: []string{line}}).review(t.Context(), nil, &output, nil); err != nil {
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

func TestAFileOfGamesIsReadByNameOrFromStandardInput(t *testing.T) {
	const games = "\ufeff# Game 2 · Zoé - \x1b[2Jsecond\r\nlines:1 0a1 1-0\r\n\r\n# Game 1\r\nlines:1 0a1 0b1\r\nLINES:1,0a1,0-1\r\n"
	const want = `# Game 2 · Zoé - [2Jsecond
lines:1 0a1 1-0
 1  first   gives 0         draw -> draw
 1  second  places on a1    draw -> draw

lines:1 0a1 0-1
 1  first   gives 0         draw -> draw
 1  second  places on a1    draw -> draw
`
	file := filepath.Join(t.TempDir(), "my games.txt")
	if err := os.WriteFile(file, []byte(games), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, input := range map[string]string{file: "", "-": games, "": games} {
		var output, faults strings.Builder
		err := reviewCommand{Game: []string{name}}.review(t.Context(), strings.NewReader(input), &output, &faults)
		if output.String() != want || !strings.HasPrefix(faults.String(), "line 5: turn 2") || err == nil || err.Error() != "1 of 3 games could not be read" {
			t.Errorf("%q: got %v and:\n%s%s", name, err, &output, &faults)
		}
	}
}

func TestNothingToReviewIsAnErrorThatSaysWhatToDo(t *testing.T) {
	for name, advice := range map[string]string{"-": "no game to review", "missing.txt": "name a file of games"} {
		err := reviewCommand{Game: []string{name}}.review(t.Context(), strings.NewReader("# nothing\n"), nil, nil)
		if err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("%q: got %v", name, err)
		}
	}
}

package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
)

func silent() *progress { return &progress{terminal: io.Discard, clock: clockwork.NewRealClock()} }

func TestSolveAnswersInOrderOnSeveralThreads(t *testing.T) {
	data, err := os.ReadFile("../../engine/solver/testdata/solved.txt")
	if err != nil {
		t.Fatal(err)
	}
	var list, output strings.Builder
	var want []string
	for line := range strings.Lines(string(data)) {
		if fields := strings.Fields(line); strings.Count(fields[0], ".") <= 9 {
			list.WriteString(line)
			want = append(want, fields[3]+" "+fields[4]+" ")
		}
	}
	if err := (solveCommand{Threads: 4, Memory: 1}).solve(t.Context(), strings.NewReader(list.String()), &output, io.Discard, silent()); err != nil {
		t.Fatal(err)
	}
	got := strings.Split(strings.TrimSpace(output.String()), "\n")
	if len(got) != len(want) {
		t.Fatalf("%d answers to %d lines", len(got), len(want))
	}
	for index := range want {
		if !strings.HasPrefix(got[index], want[index]) {
			t.Errorf("answer %d is %q, want %s", index+1, got[index], want[index])
		}
	}
}

func TestSolveNamesBadLinesAndSolvesTheRest(t *testing.T) {
	list := "# a comment\n012............. 0 lines:f\n012............. 3 lines:f\n012 3 lines:f\n0123456789abcdef - lines:f\n"
	var output, faults strings.Builder
	err := solveCommand{Memory: 1}.solve(t.Context(), strings.NewReader(list), &output, &faults, silent())
	if got, want := output.String(), "win 1 d1 -\ndraw 0 - -\n"; got != want {
		t.Errorf("the answers are %q, want %q", got, want)
	}
	if got, want := faults.String(), "line 2: piece 0 is both in hand and on the board\nline 4: a board has 16 characters, and this has 3\n"; got != want {
		t.Errorf("the faults are %q, want %q", got, want)
	}
	if err == nil || err.Error() != "2 of 4 lines could not be solved" {
		t.Errorf("the error is %v", err)
	}
}

func TestSolveGivesEveryMoveAsTextOrJSON(t *testing.T) {
	// Only hollow and solid count. A solid piece wins on d1, and a hollow one on the other free cell.
	const list = "012.3456ace.789b d lines:8\nnonsense\n012.3456abcdef9. - lines:8\n0123456789abcdef - lines:f\n"
	for _, c := range []struct {
		command solveCommand
		want    string
	}{
		{solveCommand{All: true}, `win 1 d3 - d1:loss:2 d3:win:1
loss 1 - 7 7:loss:1 8:loss:1
draw 0 - -
`},
		{solveCommand{JSON: true}, `{"line":1,"position":"012.3456ace.789b d lines:8","result":"win","placements":1,"cell":"d3"}
{"line":2,"error":"a position has three fields, BOARD HAND RULES, and this has 1"}
{"line":3,"position":"012.3456abcdef9. - lines:8","result":"loss","placements":1,"piece":"7"}
{"line":4,"position":"0123456789abcdef - lines:f","result":"draw","placements":0}
`},
		{solveCommand{All: true, JSON: true}, `{"line":1,"position":"012.3456ace.789b d lines:8","result":"win","placements":1,"cell":"d3","moves":[{"result":"loss","placements":2,"cell":"d1"},{"result":"win","placements":1,"cell":"d3"}]}
{"line":2,"error":"a position has three fields, BOARD HAND RULES, and this has 1"}
{"line":3,"position":"012.3456abcdef9. - lines:8","result":"loss","placements":1,"piece":"7","moves":[{"result":"loss","placements":1,"piece":"7"},{"result":"loss","placements":1,"piece":"8"}]}
{"line":4,"position":"0123456789abcdef - lines:f","result":"draw","placements":0}
`},
	} {
		var output, faults strings.Builder
		c.command.Memory = 1
		err := c.command.solve(t.Context(), strings.NewReader(list), &output, &faults, silent())
		if got := output.String(); got != c.want {
			t.Errorf("%+v answers\n%s\nwant\n%s", c.command, got, c.want)
		}
		if err == nil || !strings.HasPrefix(faults.String(), "line 2: ") {
			t.Errorf("%+v: the bad line gives %q and %v", c.command, faults.String(), err)
		}
	}
}

func TestSolveAnswersALineBeforeTheNextAndStopsWhileWaiting(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	input, feed := io.Pipe()
	defer func() { _ = feed.Close() }()
	printed, output := io.Pipe()
	ended := make(chan error)
	go func() { ended <- solveCommand{Threads: 2, Memory: 1}.solve(ctx, input, output, io.Discard, silent()) }()
	answers := bufio.NewReader(printed)
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		_, _ = fmt.Fprint(feed, "012............. 3 lines:f", ending)
		if got, err := answers.ReadString('\n'); got != "win 1 d1 -\n" {
			t.Fatalf("the answer is %q, %v", got, err)
		}
	}
	cancel()
	if err := <-ended; err == nil {
		t.Error("an interrupted list counts as solved")
	}
}

func TestLongWorkShowsProgressAndWipesIt(t *testing.T) {
	var terminal strings.Builder
	clock, done := clockwork.NewFakeClock(), make(chan struct{})
	go func() {
		defer close(done)
		_ = clock.BlockUntilContext(t.Context(), 1)
		clock.Advance(time.Second)
		_ = clock.BlockUntilContext(t.Context(), 1)
	}()
	(&progress{terminal: &terminal, clock: clock}).wait(t.Context(), 7, func() uint64 { return 12_345_678 }, done)
	const note = "solving line 7, 1s, 12 million positions searched"
	if got, want := terminal.String(), "\r\r"+note+"\r"+strings.Repeat(" ", len(note))+"\r"; got != want {
		t.Errorf("the terminal got %q, want %q", got, want)
	}
}

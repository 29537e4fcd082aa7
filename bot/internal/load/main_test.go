package main

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func TestASmallRunPlaysGamesAndFindsThemStored(t *testing.T) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("it runs the real program, and reads /proc")
	}
	var out strings.Builder
	o := options{Rates: []int{40}, For: 2 * time.Second, Games: 2, Servers: 2, Turns: 1, Explain: true, Idle: time.Millisecond, Fill: 10}
	if err := run(t.Context(), o, &out); err != nil {
		t.Fatal(err)
	}
	// How far the games get, and every figure, depends on the machine.
	for _, want := range []string{`start-up: \d`, `leaderboard: \d`, `idle.*: \d`, `\n +40 +\d`, `checked: [1-9]\d* games`, `its sync +\d`} {
		if !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}

func TestAComparisonGivesEachProgramsMedianAndRange(t *testing.T) {
	var out strings.Builder
	printComparison(&out, []*contender{
		{name: "bot", runs: [][]result{{{rate: 500, p99: 30}}, {{rate: 500, p99: 10}}, {{rate: 500, p99: 12}}}},
		{name: "against", runs: [][]result{{{rate: 500, p99: 50}}, {{rate: 500, p99: 40}}}},
	})
	if want := "500 p99 ms 12.0 (10.0 to 30.0) 45.0 (40.0 to 50.0)"; !strings.Contains(singleSpaced(&out), want) {
		t.Errorf("no %q in:\n%s", want, &out)
	}
}

func TestASlowTapsPartsAddUpToItsTime(t *testing.T) {
	p := &process{started: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)}
	at := func(milliseconds time.Duration) time.Time { return p.started.Add(milliseconds * time.Millisecond) }
	s := &stage{rate: 500, moves: []move{{"slow", at(1000), at(1001), at(1100)}}}
	for range 9 {
		s.moves = append(s.moves, move{"quick", at(0), at(0), at(3)})
	}
	p.log.WriteString(`level=DEBUG msg=answered interaction=quick arrived=2030-01-01T12:00:00.001Z took=2ms commit=1ms send=1ms
gc 7 @1.010s 0%: 0.27+4.6+0.051 ms clock, 0.54+0.35/1.6/2.3+0.10 ms cpu
level=DEBUG msg=answered interaction=slow arrived=2030-01-01T12:00:01.003Z took=1s queue=4ms read=5ms writer=6ms change=7ms commit=50ms draw=9ms send=919ms
`)
	var out strings.Builder
	explain(&out, s, p)
	for _, want := range []string{
		"lateness 0.00 ms 1.00 ms", "to the bot 1.00 ms 2.00 ms", "its sync 1.00 ms 50.00 ms",
		"sending 1.00 ms 16.00 ms", "in all 3.00 ms 100.00 ms", "collection 0% 100%",
	} {
		if !strings.Contains(singleSpaced(&out), want) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}

func singleSpaced(text fmt.Stringer) string { return strings.Join(strings.Fields(text.String()), " ") }

func TestALostMoveIsFound(t *testing.T) {
	start, gift := accepted(match.Setup{}), script{{Kind: match.Give}}
	played := game{match: gift.play(start, start.Created)}
	if played.compare(&store.Game{Match: start}) == nil {
		t.Error("a game without its gift passed")
	}
	if err := played.compare(&store.Game{Match: played.match}); err != nil {
		t.Error(err)
	}
}

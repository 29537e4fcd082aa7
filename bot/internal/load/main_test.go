package main

import (
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func TestASmallRunPlaysGamesToTheirResults(t *testing.T) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("it runs the real program, and reads /proc")
	}
	var out strings.Builder
	o := options{Rates: []int{40}, For: 2 * time.Second, Games: 2, Idle: time.Millisecond, Fill: 10}
	if err := run(t.Context(), o, &out); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`start-up: \d`, `leaderboard: \d`, `idle: \d`, `\n +40 +[1-9]`, `[1-9]\d* of them to a result`} {
		if !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}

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

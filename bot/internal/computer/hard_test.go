package computer_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

type solved struct {
	// match has the watched seat to move.
	match match.Match
	// result is that seat's, with the number of placements left: "win 3".
	result string
}

func solvedWith(t testing.TB, piecesDown int) (positions []solved) {
	data, err := os.ReadFile("../../../engine/solver/testdata/solved.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		fields := strings.Fields(line)
		position, err := engine.ParsePosition(strings.Join(fields[:3], " "))
		if err != nil {
			t.Fatal(err)
		}
		if position.Free().Len() != 16-piecesDown {
			continue
		}
		m := accepted(t, match.Setup{Rules: position.Rules(), Starter: watched})
		m.Position = position
		if _, holding := position.Hand(); holding {
			m.Phase = match.Placing
		}
		positions = append(positions, solved{m, strings.Join(fields[3:], " ")})
	}
	if len(positions) == 0 {
		t.Fatalf("no solved position has %d pieces down", piecesDown)
	}
	return positions
}

var searching = []match.Level{match.Hard, match.Perfect}

func TestHardAndPerfectReachTheSolvedResult(t *testing.T) {
	for piecesDown, stride := range map[int]int{8: 25, 9: 10, 10: 3, 11: 1, 12: 1, 13: 1} {
		positions := solvedWith(t, piecesDown)
		for index := 0; index < len(positions); index += stride {
			from := positions[index]
			end := finish(t, from.match, index, [2]match.Level{searching[index/stride%2], searching[index/stride/2%2]}, nil)
			result := "draw"
			if end.Outcome.Decisive() {
				result = map[match.Seat]string{watched: "win", watched.Other(): "loss"}[end.Outcome.Winner]
			}
			if got := fmt.Sprint(result, " ", from.match.Position.Free().Len()-end.Position.Free().Len()); got != from.result {
				t.Errorf("%v: %s, want %s", from.match.Position, got, from.result)
			}
		}
	}
}

func TestSearchingLevelsStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, level := range searching {
		if _, err := mindOf(seeded(1)).Turn(ctx, solvedWith(t, 8)[0].match, level); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: the error is %v", level, err)
		}
	}
}

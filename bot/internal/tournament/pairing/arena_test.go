package pairing_test

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/pairing"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
)

func TestAnArenaAvoidsRematchesWithoutStrandingAnyone(t *testing.T) {
	for _, test := range []struct {
		name   string
		before []pairing.Pair
		free   []int
		in     int
		want   []pairing.Pair
	}{
		{"neighbours in rating meet first", nil, []int{3, 0, 2, 1}, 4, []pairing.Pair{{0, 1}, {3, 2}}},
		{"the last to come waits", nil, []int{3, 0, 1}, 4, []pairing.Pair{{0, 3}}},
		{"one alone waits", nil, []int{0}, 1, nil},
		{"two alone play again, and swap seats", []pairing.Pair{{0, 1}}, []int{0, 1}, 2, []pairing.Pair{{1, 0}}},
		{"two wait if a third is in", []pairing.Pair{{0, 1}}, []int{0, 1}, 3, nil},
		{"it is twice running for only one of them", []pairing.Pair{{0, 1}, {0, 2}}, []int{1, 0}, 3, nil},
		{"everyone last met the same player", []pairing.Pair{{0, 1}, {2, 0}, {0, 3}}, []int{0, 1, 2, 3}, 4, []pairing.Pair{{1, 2}}},
	} {
		e := newEvent(scoring.Arena, 4, 0)
		e.play(test.before, scoring.Nobody, 0)
		if got := pairing.Arena(e.field, e.games, test.free, test.in); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

// mostPatient tries every subset of free, for the largest that can be paired and has waited longest.
func mostPatient(j judge, free []int) (chosen []int) {
	// The first of free is the highest bit, so later subsets have waited longer.
	for subset := range uint(1) << len(free) {
		if size := bits.OnesCount(subset); size%2 != 0 || size < len(chosen) {
			continue
		}
		var players []int
		for i, player := range free {
			if subset>>(len(free)-1-i)&1 == 1 {
				players = append(players, player)
			}
		}
		if _, ok := j.best(players); ok {
			chosen = players
		}
	}
	return chosen
}

func TestArenaAgreesWithBruteForce(t *testing.T) {
	for seed := range 70 {
		e := newEvent(scoring.Arena, 2+seed%7, seed)
		for range 20 {
			last := make([]int, len(e.field))
			for player := range last {
				met := append([]int{scoring.Nobody}, e.opponents(player)...)
				last[player] = met[len(met)-1]
			}
			j := e.judge(func(a, b int) bool { return len(e.field) == 2 || last[a] != b && last[b] != a })
			free := e.some()
			pairs := pairing.Arena(e.field, e.games, free, len(e.field))
			j.check(t, pairs, mostPatient(j, free))
			e.play(pairs, scoring.Nobody, 10)
		}
	}
}

func BenchmarkArenaOf256(b *testing.B) {
	e := newEvent(scoring.Arena, 256, 1)
	for len(e.games) < 6000 {
		e.play(pairing.Arena(e.field, e.games, e.some(), 256), scoring.Nobody, 0)
	}
	for _, test := range []struct {
		name string
		free []int
	}{{"five are free", e.some()[:5]}, {"all are free", e.everyone()}} {
		b.Run(test.name, func(b *testing.B) {
			for b.Loop() {
				pairing.Arena(e.field, e.games, test.free, 256)
			}
		})
	}
}

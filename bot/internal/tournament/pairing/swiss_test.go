package pairing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/pairing"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
)

func TestTheFirstRoundSetsTheTopHalfAgainstTheBottom(t *testing.T) {
	e := newEvent(scoring.Swiss, 9, 0)
	pairs, bye, _ := pairing.Swiss(e.field, nil, e.everyone())
	if want := []pairing.Pair{{0, 4}, {5, 1}, {2, 6}, {7, 3}}; !slices.Equal(pairs, want) || bye != 8 {
		t.Errorf("got %v and a bye for %d, want %v and 8", pairs, bye, want)
	}
}

func (e *event) byes(player int) int {
	return len(e.opponents(player)) - len(except(e.opponents(player), scoring.Nobody))
}

// rightBye tries each player in turn. passedOver says that the first in line couldn't have it.
func (e *event) rightBye(j judge, playing []int) (bye int, passedOver, ok bool) {
	if _, ok := j.best(playing); ok || len(playing) < 2 {
		return scoring.Nobody, false, len(playing) >= 2
	}
	for byes := range len(e.games) + 1 {
		for _, row := range slices.Backward(scoring.Table(scoring.Swiss, e.field, e.games)) {
			if len(playing)%2 == 0 || !slices.Contains(playing, row.Player) || e.byes(row.Player) != byes {
				continue
			}
			if _, ok := j.best(except(playing, row.Player)); ok {
				return row.Player, passedOver, true
			}
			passedOver = true
		}
	}
	return scoring.Nobody, false, false
}

func TestSwissAgreesWithBruteForce(t *testing.T) {
	var stuck, secondByes, passedOver int
	for seed := range 300 {
		e := newEvent(scoring.Swiss, 2+seed%9, seed)
		for range len(e.field) + 2 {
			playing := e.everyone()
			if seed%2 == 0 {
				playing = e.some()
			}
			j := e.judge(func(a, b int) bool { return !slices.Contains(e.opponents(a), b) })
			wantBye, passed, wantOK := e.rightBye(j, playing)
			pairs, bye, ok := pairing.Swiss(e.field, e.games, playing)
			if bye != wantBye || ok != wantOK {
				t.Fatalf("seed %d: got bye %d, %v, want %d, %v", seed, bye, ok, wantBye, wantOK)
			}
			if !ok {
				stuck++
				continue
			}
			j.check(t, pairs, except(playing, bye))
			if passed {
				passedOver++
			}
			if bye != scoring.Nobody && e.byes(bye) > 0 {
				secondByes++
			}
			slices.Reverse(playing)
			if again, _, _ := pairing.Swiss(e.field, e.games, playing); !slices.Equal(again, pairs) {
				t.Fatalf("seed %d: got %v, and then %v", seed, pairs, again)
			}
			e.play(pairs, bye, 6)
		}
	}
	if min(stuck, secondByes, passedOver) == 0 {
		t.Errorf("a hard case never arose: %d stuck, %d second byes, %d passed over", stuck, secondByes, passedOver)
	}
}

func TestADefaultSwissLastsItsRoundsAndKeepsItsStartersBalanced(t *testing.T) {
	for seed := range 300 {
		e := newEvent(scoring.Swiss, 2+seed%40, seed)
		e.playSwiss(t, pairing.SwissRounds(len(e.field)))
		for player := range e.field {
			seats := e.seats(player)
			if strings.Contains(seats, "111") || strings.Contains(seats, "222") || max(lead(seats, "1"), lead(seats, "2")) > 2 || e.byes(player) > 1 {
				t.Fatalf("seed %d: player %d has seats %s and %d byes", seed, player, seats, e.byes(player))
			}
		}
	}
}

func TestTheDefaultRoundsGrowWithTheField(t *testing.T) {
	for players, want := range map[int]int{0: 1, 2: 1, 3: 3, 6: 3, 7: 4, 8: 4, 9: 5, 16: 5, 17: 6, 64: 7, 256: 9} {
		if got := pairing.SwissRounds(players); got != want {
			t.Errorf("%d players get %d rounds, want %d", players, got, want)
		}
	}
}

func (e *event) playSwiss(t testing.TB, rounds int) {
	for round := range rounds {
		pairs, bye, ok := pairing.Swiss(e.field, e.games, e.everyone())
		if !ok {
			t.Fatalf("%d players have no round %d", len(e.field), round+1)
		}
		e.play(pairs, bye, 0)
	}
}

func BenchmarkSwissRound(b *testing.B) {
	for _, players := range []int{255, 256} {
		e, played := newEvent(scoring.Swiss, players, 1), 0
		for _, round := range []int{1, 2, 5, 9, 20, 50} {
			e.playSwiss(b, round-1-played)
			played = round - 1
			b.Run(fmt.Sprintf("players=%d/round=%d", players, round), func(b *testing.B) {
				for b.Loop() {
					pairing.Swiss(e.field, e.games, e.everyone())
				}
			})
		}
	}
}

package pairing_test

import (
	"slices"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/tournament/pairing"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
)

func TestInALeagueEveryoneMeetsOnceAndStartsEveryOtherGame(t *testing.T) {
	for players := 2; players <= 32; players++ {
		e := newEvent(scoring.League, players, 0)
		for _, round := range pairing.League(players) {
			resting := e.everyone()
			for _, pair := range round {
				resting = except(resting, pair[:]...)
			}
			if len(round) != players/2 || len(resting) != players%2 {
				t.Fatalf("%d players have the round %v", players, round)
			}
			e.play(round, scoring.Nobody, 0)
			for player := range players {
				if seats := e.seats(player); max(lead(seats, "1"), lead(seats, "2")) > 1 {
					t.Fatalf("player %d of %d has seats %s", player, players, seats)
				}
			}
		}
		for player := range players {
			if met := slices.Sorted(slices.Values(e.opponents(player))); !slices.Equal(met, except(e.everyone(), player)) {
				t.Fatalf("player %d of %d meets %v", player, players, met)
			}
		}
	}
}

func TestALeagueOfOneHasNoRounds(t *testing.T) {
	if rounds := slices.Concat(pairing.League(0), pairing.League(1)); len(rounds) != 0 {
		t.Errorf("got %v", rounds)
	}
}

package rating

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"
)

var now = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance {
		t.Errorf("%s is %f, want %f", what, got, want)
	}
}

func TestGlickmansWorkedExample(t *testing.T) {
	got := update(Rating{Value: 1500, Deviation: 200, Volatility: 0.06}, []game{
		{Rating{Value: 1400, Deviation: 30}, Win},
		{Rating{Value: 1550, Deviation: 100}, Loss},
		{Rating{Value: 1700, Deviation: 300}, Loss},
	}, 0.5, 1)
	near(t, "rating", got.Value, 1464.0507, 0.001)
	near(t, "deviation", got.Deviation, 151.5165, 0.001)
	near(t, "volatility", got.Volatility, 0.059996, 0.000001)
}

func TestOneGameBetweenEquals(t *testing.T) {
	player := Rating{Value: 1500, Deviation: 350, Volatility: 0.06}
	winner := player.After(player, Win, now)
	near(t, "rating", winner.Value, 1662.21, 0.01)
	near(t, "deviation", winner.Deviation, 290.2305, 0.001)
	near(t, "rating after a draw", player.After(player, Draw, now).Value, 1500, 1e-9)
}

func TestNewcomersTradingWinsAreProvisionalForSixteenGames(t *testing.T) {
	a, b := New(), New()
	games := 0
	for ; a.Provisional(); games++ {
		a, b = b.After(a, Win, now), a.After(b, Loss, now)
	}
	if games != 16 {
		t.Errorf("provisional for %d games, want 16", games)
	}
}

func TestAYearAwayMakesARatingProvisionalAgain(t *testing.T) {
	// lichess chose its ageing so that 60 becomes 110 in a year.
	settled := Rating{Value: 1500, Deviation: 60, Volatility: 0.06, At: now}
	near(t, "deviation", settled.aged(now.AddDate(1, 0, 0)).Deviation, 110, 0.1)
}

func TestRatingsKeepTheirLimits(t *testing.T) {
	ratings := rapid.Custom(func(t *rapid.T) Rating {
		return Rating{
			Value:      rapid.Float64Range(400, 4000).Draw(t, "value"),
			Deviation:  rapid.Float64Range(45, 500).Draw(t, "deviation"),
			Volatility: rapid.Float64Range(0.01, 0.1).Draw(t, "volatility"),
			At:         now.AddDate(0, 0, -rapid.IntRange(-5, 5000).Draw(t, "days away")),
		}
	})
	for seed := range 500 {
		player, opponent := ratings.Example(2*seed), ratings.Example(2*seed+1)
		won, lost := player.After(opponent, Win, now), player.After(opponent, Loss, now)
		for _, got := range []Rating{won, lost} {
			sound := got.Value >= 400 && math.Abs(got.Value-player.Value) <= 700.001 &&
				got.Deviation >= 45 && got.Deviation <= 500 && got.Volatility <= 0.1
			if !sound || won.Value < player.Value || lost.Value > player.Value {
				t.Fatalf("%+v against %+v became %+v", player, opponent, got)
			}
		}
	}
}

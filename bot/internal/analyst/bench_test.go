package analyst_test

import (
	"log/slog"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/computer"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/store"
)

// playedGames sets easy and medium, which play like people, against every level.
// One game in five counts squares.
func playedGames(b *testing.B, count int) (games []*store.Game) {
	b.Helper()
	mind := computer.Mind{Solver: solver.New(solver.Options{}), Random: rand.New(rand.NewPCG(1, 2))}
	levels := match.Levels()
	for i := range count {
		seats := [2]match.Level{levels[i/len(levels)%2], levels[i%len(levels)]}
		m := started(match.Setup{Rules: engine.Rules{Squares: i%5 == 0, Traits: engine.AllTraits}, Starter: match.Seat(mind.Random.IntN(2))})
		for m.Playing() {
			for _, action := range must(mind.Turn(b.Context(), m, seats[m.Mover])) {
				m = must(m.Apply(action, m.Created))
			}
		}
		games = append(games, &store.Game{ID: store.GameID(i), Match: m})
	}
	return games
}

// BenchmarkFirstScreen opens each game's review on a solver that has seen nothing.
// "decided" is the share of screens that show their deciding moment, and "whole"
// that of those with a complete chart.
func BenchmarkFirstScreen(b *testing.B) {
	games, reader := playedGames(b, 200), view.View{Language: i18n.For("en")}
	var times []time.Duration
	var decided, whole float64
	for b.Loop() {
		for _, game := range games {
			a, stop := run(b, computer.NewPool(slog.New(slog.DiscardHandler)).Background)
			began := time.Now()
			r := a.Open(b.Context(), review.Of(game.Match))
			reader.Review(view.Reviewed{Review: r, Stored: game})
			times = append(times, time.Since(began))
			stop()
			if _, known := r.Deciding(); known {
				decided++
			}
			if r.Done() {
				whole++
			}
		}
	}
	slices.Sort(times)
	for unit, percent := range map[string]int{"median-ms": 50, "p95-ms": 95, "max-ms": 100} {
		b.ReportMetric(float64(times[(len(times)-1)*percent/100].Milliseconds()), unit)
	}
	b.ReportMetric(100*decided/float64(len(times)), "%decided")
	b.ReportMetric(100*whole/float64(len(times)), "%whole")
}

package explore_test

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/computer"
	"github.com/quarto-bot/quartobot/bot/internal/explore"
	"github.com/quarto-bot/quartobot/engine"
)

// BenchmarkValues opens a board on random positions, with from 0 to 8 pieces down, and
// waits until all is known.
func BenchmarkValues(b *testing.B) {
	for _, rules := range []engine.Rules{engine.Classic(), {Squares: true, Traits: engine.AllTraits}} {
		b.Run(fmt.Sprint(rules), func(b *testing.B) {
			explorer := explore.New(computer.NewPool(slog.Default()).Background, clockwork.NewRealClock())
			random := rand.New(rand.NewPCG(1, 2))
			var slowest time.Duration
			var late int
			for b.Loop() {
				line := explore.From(engine.Start(rules))
				for moves := random.IntN(18); moves > 0; {
					if next, err := line.Play(random.IntN(16)); err == nil {
						line, moves = next, moves-1
					}
				}
				began, answers := time.Now(), 0
				for range explorer.Values(b.Context(), line) {
					answers++
				}
				slowest, late = max(slowest, time.Since(began)), late+min(1, answers-1)
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
			b.ReportMetric(float64(late), "late")
		})
	}
}

package analyst_test

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/analyst"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func started(setup match.Setup) match.Match {
	return must(match.New(setup).Apply(match.Action{Kind: match.Accept, Seat: match.Opponent}, setup.Created))
}

// shortGame is won on the top row, with four of the eight light pieces. Each number below 336 gives another game.
func shortGame(number int) review.Review {
	line, light := "lines:1", []string{"0", "2", "4", "6", "8", "a", "c", "e"}
	for cell := range engine.Cell(4) {
		at := number % len(light)
		line += " " + light[at] + cell.String()
		number, light = number/len(light), slices.Delete(light, at, at+1)
	}
	return must(review.Parse(line + " quarto"))
}

func run(tb testing.TB, background analyst.Background) (a *analyst.Analyst, stop func()) {
	tb.Helper()
	a = analyst.New(background, clockwork.NewRealClock(), slog.New(slog.DiscardHandler))
	ctx, cancel := context.WithCancel(tb.Context())
	var running sync.WaitGroup
	running.Go(func() { a.Run(ctx) })
	return a, func() {
		cancel()
		running.Wait()
	}
}

// rationed runs one piece of work for each value that it is sent.
func rationed(rations <-chan struct{}) analyst.Background {
	search := solver.New(solver.Options{MemoryMB: 1, Threads: 1})
	return func(ctx context.Context, work func(context.Context, *solver.Solver) error) error {
		select {
		case <-rations:
			return work(ctx, search)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func TestABusySolverGivesAScreenInTimeThatGuessesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rations := make(chan struct{})
		a, stop := run(t, rationed(rations))
		defer stop()
		game, reader, began := shortGame(1), view.View{Language: i18n.For("en")}, time.Now()

		screen := reader.Review(view.Reviewed{Review: a.Open(t.Context(), game)})
		if took := time.Since(began); took >= 2*time.Second {
			t.Errorf("the screen took %v", took)
		}
		if !strings.Contains(screen.Content, "still looking") || !strings.Contains(screen.Content, "Not known yet. Tap") {
			t.Errorf("the screen says:\n%s", screen.Content)
		}

		rations <- struct{}{}
		if screen = reader.Review(view.Reviewed{Review: a.Open(t.Context(), game)}); !strings.Contains(screen.Content, "turn 4/5 · **key moment**") {
			t.Errorf("later, the screen says:\n%s", screen.Content)
		}
	})
}

func TestOnlyTheReviewsSeenLastAreKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const games = 300
		rations := make(chan struct{}, games)
		a, stop := run(t, rationed(rations))
		defer stop()
		for id := range games {
			rations <- struct{}{}
			a.Open(t.Context(), shortGame(id))
			a.Open(t.Context(), shortGame(0))
		}
		for id, want := range map[int]bool{0: true, 1: false, games - 1: true} {
			if kept := a.Open(t.Context(), shortGame(id)).Done(); kept != want {
				t.Errorf("game %d is kept: %v, want %v", id, kept, want)
			}
		}
	})
}

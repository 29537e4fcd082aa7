package process_test

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

var privateMemory = regexp.MustCompile(`RssAnon:\s+(\d+) kB`)

// BenchmarkMemory taps b.N times on the real program, and reports its memory
// after each tenth of them. One tap in twenty is a move; the others open the
// menu or are refused, which costs no picture. Run it with -benchtime 1000000x.
func BenchmarkMemory(b *testing.B) {
	h := bottest.NewUnsharedHost(b)
	h.Ctx = b.Context()
	status := fmt.Sprintf("/proc/%d/status", h.Launch().Process.Pid)
	var taps atomic.Int64
	var curve []string
	for tenth := range int64(10) {
		var tapping sync.WaitGroup
		for range 8 {
			tapping.Go(func() {
				for taps.Load() < int64(b.N)*(tenth+1)/10 && !b.Failed() {
					taps.Add(tapThroughAGame(h))
				}
			})
		}
		tapping.Wait()
		text, err := os.ReadFile(status)
		if err != nil {
			b.Skip("memory is read from Linux's /proc")
		}
		kilobytes, _ := strconv.ParseFloat(string(privateMemory.FindSubmatch(text)[1]), 64)
		curve = append(curve, fmt.Sprintf("%.1f", kilobytes/1000))
		b.ReportMetric(kilobytes/1000, "MB")
	}
	b.Logf("%d taps; MB after each tenth: %s", taps.Load(), strings.Join(curve, " "))
}

func tapThroughAGame(h bottest.Host) (taps int64) {
	var pair survivors
	if err := pair.begin(h.Ctx, h); err != nil {
		return 0
	}
	for pair.done < survivorsTaps {
		for extra := range 19 {
			button := []string{"More", "Quarto!"}[extra%2]
			if _, err := pair.people[(pair.done+1)/2%2^extra%2].TapStale(h.Ctx, pair.board, button); err != nil {
				h.Error(err)
			}
		}
		if pair.unsure = pair.move(h.Ctx, h) != nil; h.Failed() {
			break
		}
		taps += 20
	}
	_ = pair.resign(h.Ctx, h)
	// The simulator, not the bot, would keep the channel's messages.
	_ = h.Sim.DeleteChannel(pair.people[0].Messages()[0].Channel)
	return taps
}

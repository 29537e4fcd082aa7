package main

import (
	"context"
	"errors"
	"iter"
	"math"
	"os"
	"slices"
	"sync"
	"text/tabwriter"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// stage is a stretch of play at one rate, and what was measured in it.
type stage struct {
	rate int
	// pause is how long a person takes to challenge, or to accept.
	pause         time.Duration
	before, after reading
	// megabytes is the peak of each third of the stage.
	megabytes [3]int
	watched   time.Time

	mu sync.Mutex
	// moves holds the time from when each tap was due to its new board.
	moves              durations
	busy, late, starts int
}

// reading is the counters at one moment.
type reading struct {
	at                time.Time
	botCPU, driverCPU time.Duration
	// Chores are deletions and reactions, which only a new message calls for.
	requests, answers, chores int
}

func (c *club) read(p *process) reading {
	return reading{
		at: time.Now(), botCPU: p.cpuTime(), driverCPU: cpuTime(os.Getpid()), requests: c.sim.Count(),
		answers: c.sim.Count(discordsim.RouteCallback), chores: c.sim.Count(discordsim.RouteDeleteMessage, discordsim.RouteAddReaction),
	}
}

// schedule yields each tap's time when it comes, however the earlier ones fare.
// A driver that falls behind stops at twice the length.
func (s *stage) schedule(ctx context.Context, length time.Duration) iter.Seq[time.Time] {
	return func(yield func(time.Time) bool) {
		for offset := time.Duration(0); offset < length && time.Since(s.before.at) < 2*length+answerWait; offset += time.Second / time.Duration(s.rate) {
			due := s.before.at.Add(offset)
			time.Sleep(time.Until(due))
			if ctx.Err() != nil || !yield(due) {
				return
			}
		}
	}
}

func (s *stage) watchMemory(p *process, length time.Duration) {
	if time.Since(s.watched) > length/300 {
		s.watched = time.Now()
		third := min(2, 3*s.watched.Sub(s.before.at)/length)
		s.megabytes[third] = max(s.megabytes[third], p.megabytes())
	}
}

func (s *stage) noteTap(took time.Duration, err error) {
	s.note(err, func() { s.moves = append(s.moves, took) })
}

func (s *stage) noteStart(err error) { s.note(err, func() { s.starts++ }) }

func (s *stage) note(err error, succeeded func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case errors.Is(err, errBusy):
		s.busy++
	case err != nil:
		s.late++
	default:
		succeeded()
	}
}

type durations []time.Duration

// percentile is in milliseconds.
func (d durations) percentile(percent int) float64 {
	if len(d) == 0 {
		return math.NaN()
	}
	return milliseconds(slices.Sorted(slices.Values(d))[(len(d)*percent+99)/100-1])
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func (c *club) report(stages []*stage) {
	columns := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', tabwriter.AlignRight)
	printf(columns, "taps/s\tmoves/s\tp50 ms\tp99 ms\tmax ms\tCPU ms/move\tdriver's\trequests/move\trepaints\tchores\tnew games\tbusy\tlate\tMB by third\t\n")
	for _, s := range stages {
		moves := float64(len(s.moves))
		requests, answers, chores := s.after.requests-s.before.requests, s.after.answers-s.before.answers, s.after.chores-s.before.chores
		printf(columns, "%d\t%.0f\t%.1f\t%.1f\t%.0f\t%.2f\t%.2f\t%.2f\t%d\t%d\t%d\t%d\t%d\t%v\t\n",
			s.rate, moves/s.after.at.Sub(s.before.at).Seconds(), s.moves.percentile(50), s.moves.percentile(99), s.moves.percentile(100),
			milliseconds(s.after.botCPU-s.before.botCPU)/moves, milliseconds(s.after.driverCPU-s.before.driverCPU)/moves,
			float64(requests)/moves, requests-answers-chores, chores, s.starts, s.busy, s.late, s.megabytes)
	}
	_ = columns.Flush()
}

package main

import (
	"context"
	"errors"
	"iter"
	"os"
	"sync"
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

	mu                 sync.Mutex
	moves              []move
	busy, late, starts int
}

// move is a tap that got its new board.
type move struct {
	interaction      discordsim.ID
	due, sent, shown time.Time
}

// took counts from when the tap was due, so a stall counts against every tap behind it.
func (m move) took() time.Duration { return m.shown.Sub(m.due) }

func (m move) overlaps(p period) bool { return m.due.Before(p.to) && p.from.Before(m.shown) }

func (s *stage) durations() (took durations) {
	for _, m := range s.moves {
		took = append(took, m.took())
	}
	return took
}

// reading is the counters at one moment.
type reading struct {
	at                            time.Time
	botCPU, driverCPU, machineCPU time.Duration
	driverCollections             uint64
	// tidying counts deletions and reactions, which only a new message calls for.
	requests, answers, tidying int
}

func (c *club) read(p *process) reading {
	return reading{
		at: time.Now(), botCPU: p.cpuTime(), driverCPU: cpuTime(os.Getpid()), machineCPU: machineCPU(), driverCollections: driverCollections(),
		requests: c.sim.Count(), answers: c.sim.Count(discordsim.RouteCallback),
		tidying: c.sim.Count(discordsim.RouteDeleteMessage, discordsim.RouteAddReaction),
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

func (s *stage) noteTap(m move, err error) {
	s.note(err, func() { s.moves = append(s.moves, m) })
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

package main

import (
	"cmp"
	"io"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/stopwatch"
)

// timeline is a move with what the bot logged of it. The driver and the bot
// read the same clock, so their times can be subtracted.
type timeline struct {
	move
	answer
}

// part is a stretch of a move's time. The parts add up to the whole.
type part struct {
	name string
	of   func(timeline) time.Duration
}

func phase(name string, phase stopwatch.Phase) part {
	return part{name, func(t timeline) time.Duration { return t.spent[phase] }}
}

var (
	lateness = part{"the driver's lateness", func(t timeline) time.Duration { return t.sent.Sub(t.due) }}
	whole    = part{"in all", timeline.took}

	// outerParts is all that can be told of a bot that logs no answers.
	outerParts = []part{lateness, {"the rest", func(t timeline) time.Duration { return t.shown.Sub(t.sent) }}, whole}
	allParts   = []part{
		lateness,
		{"the way to the bot", func(t timeline) time.Duration { return t.arrived.Sub(t.sent) }},
		phase("waiting for a handler", stopwatch.Queue),
		phase("reading", stopwatch.Read),
		phase("waiting for the writer", stopwatch.Writer),
		phase("the change", stopwatch.Change),
		phase("the commit and its sync", stopwatch.Commit),
		phase("drawing", stopwatch.Draw),
		// The bot's own figure for sending goes on after the board is shown.
		{"sending", func(t timeline) time.Duration { return t.shown.Sub(t.ready()) }},
		whole,
	}
)

// explain prints how the time divides for the middle tenth of the moves, and for
// the slowest hundredth.
func explain(out io.Writer, s *stage, p *process) {
	if len(s.moves) == 0 {
		return
	}
	log := p.log.String()
	timelines, parts := join(s.moves, readAnswers(log)), allParts
	if len(timelines) == 0 {
		parts = outerParts
		for _, m := range s.moves {
			timelines = append(timelines, timeline{move: m})
		}
	} else if missing := len(s.moves) - len(timelines); missing > 0 {
		printf(out, "%d moves are left out, since the bot didn't log them\n", missing)
	}
	slices.SortFunc(timelines, func(a, b timeline) int { return cmp.Compare(a.took(), b.took()) })
	count := len(timelines)
	middle, slowest := timelines[count*45/100:count*55/100+1], timelines[count*99/100:]

	columns := newColumns(out)
	printf(columns, "at %d taps/s\tnear p50\tabove p99\t\n", s.rate)
	for _, part := range parts {
		inMilliseconds := func(t timeline) float64 { return milliseconds(part.of(t)) }
		printf(columns, "%s\t%.2f ms\t%.2f ms\t\n", part.name, mean(middle, inMilliseconds), mean(slowest, inMilliseconds))
	}
	collections := readCollections(log, p.started)
	collecting := func(t timeline) float64 { return percentIf(slices.ContainsFunc(collections, t.overlaps)) }
	printf(columns, "met the bot's garbage collection\t%.0f%%\t%.0f%%\t\n", mean(middle, collecting), mean(slowest, collecting))
	_ = columns.Flush()
}

func join(moves []move, answers map[discordsim.ID]answer) (timelines []timeline) {
	for _, m := range moves {
		if a, logged := answers[m.interaction]; logged {
			timelines = append(timelines, timeline{m, a})
		}
	}
	return timelines
}

func mean(timelines []timeline, value func(timeline) float64) float64 {
	var sum float64
	for _, t := range timelines {
		sum += value(t)
	}
	return sum / float64(len(timelines))
}

func percentIf(condition bool) float64 {
	if condition {
		return 100
	}
	return 0
}

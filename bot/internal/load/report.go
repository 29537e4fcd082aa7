package main

import (
	"io"
	"math"
	"slices"
	"text/tabwriter"
	"time"
)

// result is the main figures of a stage. Times are in milliseconds.
type result struct {
	rate                        int
	movesASecond, cpu, p50, p99 float64
}

func (s *stage) result() result {
	moves, took := float64(len(s.moves)), s.durations()
	return result{
		rate: s.rate, movesASecond: moves / s.after.at.Sub(s.before.at).Seconds(),
		cpu: milliseconds(s.after.botCPU-s.before.botCPU) / moves, p50: took.percentile(50), p99: took.percentile(99),
	}
}

func newColumns(out io.Writer) *tabwriter.Writer {
	return tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
}

func printStages(out io.Writer, stages []*stage) {
	columns := newColumns(out)
	printf(columns, "taps/s\tmoves/s\tp50 ms\tp99 ms\tmax ms\tCPU ms/move\tdriver's\tothers'\trequests/move\tedits\ttidying\tnew games\tbusy\tlate\tMB by third\t\n")
	for _, s := range stages {
		r, moves := s.result(), float64(len(s.moves))
		requests, answers, tidying := s.after.requests-s.before.requests, s.after.answers-s.before.answers, s.after.tidying-s.before.tidying
		driver := milliseconds(s.after.driverCPU-s.before.driverCPU) / moves
		others := max(0, milliseconds(s.after.machineCPU-s.before.machineCPU)/moves-driver-r.cpu)
		printf(columns, "%d\t%.0f\t%.1f\t%.1f\t%.0f\t%.2f\t%.2f\t%.2f\t%.2f\t%d\t%d\t%d\t%d\t%d\t%v\t\n",
			s.rate, r.movesASecond, r.p50, r.p99, s.durations().percentile(100), r.cpu, driver, others,
			float64(requests)/moves, requests-answers-tidying, tidying, s.starts, s.busy, s.late, s.megabytes)
	}
	_ = columns.Flush()
	for index, s := range stages {
		if count := s.after.driverCollections - s.before.driverCollections; count > 0 {
			printf(out, "the driver collected its own garbage %d times in row %d, which slowed some taps\n", count, index+1)
		}
	}
}

// printComparison gives each figure's median over the runs, and its range.
func printComparison(out io.Writer, contenders []*contender) {
	figures := []struct {
		name, format string
		of           func(result) float64
	}{
		{"CPU ms/move", "%.2f (%.2f to %.2f)\t", func(r result) float64 { return r.cpu }},
		{"moves/s", "%.0f (%.0f to %.0f)\t", func(r result) float64 { return r.movesASecond }},
		{"p50 ms", "%.1f (%.1f to %.1f)\t", func(r result) float64 { return r.p50 }},
		{"p99 ms", "%.1f (%.1f to %.1f)\t", func(r result) float64 { return r.p99 }},
	}
	printf(out, "== the median of the runs, and their range\n")
	columns := newColumns(out)
	printf(columns, "taps/s\t\t")
	for _, c := range contenders {
		printf(columns, "%s\t", c.name)
	}
	for stage, first := range contenders[0].runs[0] {
		for _, figure := range figures {
			printf(columns, "\n%d\t%s\t", first.rate, figure.name)
			for _, c := range contenders {
				var values []float64
				for _, results := range c.runs {
					values = append(values, figure.of(results[stage]))
				}
				slices.Sort(values)
				last := len(values) - 1
				printf(columns, figure.format, (values[last/2]+values[(last+1)/2])/2, values[0], values[last])
			}
		}
	}
	printf(columns, "\n")
	_ = columns.Flush()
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

package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// stageMemoryMB is more than one position fills, and quicker to renew than the default.
const stageMemoryMB = 2

// timeStages times [solver.Solver.Results], with the book and an empty table each time.
func timeStages(ctx context.Context, out io.Writer, random *rand.Rand, rules engine.Rules, o options) error {
	for stage := range 32 {
		down, placing := stage/2, stage%2 == 1
		var times []time.Duration
		for range o.stages {
			position := randomPosition(random, rules, down, placing)
			s := solver.New(solver.Options{Threads: o.threads, MemoryMB: stageMemoryMB})
			runtime.GC() // Or the last table's collection would be timed.
			start, startCPU := time.Now(), cpuTime()
			if _, err := s.Results(ctx, position); err != nil {
				return err
			}
			if startCPU == 0 {
				times = append(times, time.Since(start))
			} else {
				times = append(times, cpuTime()-startCPU)
			}
		}
		slices.Sort(times)
		at := func(percent int) float64 { return times[(len(times)*percent+99)/100-1].Seconds() * 1000 }
		_, err := fmt.Fprintf(out, "%2d down, %-7s  median %6.2f ms, p99 %6.2f ms, worst %6.2f ms\n",
			down, [...]string{"giving", "placing"}[stage%2], at(50), at(99), at(100))
		if err != nil {
			return err
		}
	}
	return nil
}

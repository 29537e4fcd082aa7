package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/engine/solver"
)

const (
	maxThreads  = 1024
	maxMemoryMB = 1 << 16
	// readAhead is how many answers may wait behind a slow one.
	readAhead = 1024
)

type solveCommand struct {
	File    string `arg:"" optional:"" help:"A list of positions. The default, or -, is standard input."`
	All     bool   `help:"Give the value of every move too."`
	JSON    bool   `name:"json" help:"Answer each line with a JSON object."`
	Threads int    `placeholder:"N" help:"How many threads search. The default is one for each core."`
	NoBook  bool   `help:"Search the opening too, without the book."`
	Memory  int    `placeholder:"MB" default:"64" help:"The size of the search's table. The default is 64."`
}

func (solveCommand) Help() string {
	return `Each line is BOARD HAND RULES, and further fields are ignored:

    c.7...2e........ 1 squares:f

Each answer is RESULT N CELL PIECE: win, draw or loss for the mover, the placements left under best play, where to place and what to give.

With --all, a field MOVE:RESULT:N follows for each free cell, or for each piece if the mover only gives.`
}

func (c solveCommand) Validate() error {
	if c.Threads < 0 || c.Threads > maxThreads {
		return fmt.Errorf("--threads is %d: write 1 to %d", c.Threads, maxThreads)
	}
	if c.Memory < 1 || c.Memory > maxMemoryMB {
		return fmt.Errorf("--memory is %d: write 1 to %d megabytes", c.Memory, maxMemoryMB)
	}
	return nil
}

func (c solveCommand) Run(ctx context.Context) error {
	if !canAllocate(c.Memory) {
		return fmt.Errorf("this machine, or a limit set on it, doesn't allow a table of %d megabytes: lower --memory", c.Memory)
	}
	input := os.Stdin
	if c.File != "" && c.File != "-" {
		var err error
		if input, err = os.Open(c.File); err != nil {
			return err
		}
		defer func() { _ = input.Close() }()
	}
	return c.solve(ctx, input, os.Stdout, os.Stderr, &progress{terminal: terminalOrNothing(os.Stderr), clock: clockwork.NewRealClock()})
}

// solve prints each answer as soon as it and those before it are known.
func (c solveCommand) solve(ctx context.Context, input io.Reader, output, faults io.Writer, progress *progress) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	answers := make(chan *answer, readAhead)
	threads := cmp.Or(c.Threads, runtime.GOMAXPROCS(0))
	search := solver.New(solver.Options{MemoryMB: c.Memory, Threads: threads, NoBook: c.NoBook})
	go c.start(ctx, search, threads, input, answers)
	write := writeText
	if c.JSON {
		write = writeJSON
	}

	var lines, bad int
	for {
		if len(answers) == 0 {
			progress.idle()
		}
		var next *answer
		select {
		case next = <-answers:
		case <-ctx.Done():
		}
		if next != nil {
			progress.wait(ctx, next.line, search.Nodes, next.done)
		}
		switch {
		case ctx.Err() != nil:
			return errInterrupted
		case next == nil && bad > 0:
			return fmt.Errorf("%d of %d lines could not be solved", bad, lines)
		case next == nil:
			return nil
		case next.err != nil:
			bad++
			_, _ = fmt.Fprintf(faults, "line %d: %v\n", next.line, next.err)
		}
		if err := write(output, next); err != nil {
			return err
		}
		lines++
	}
}

// start reads the lines and hands them to the solving threads. It sends each answer in the
// order of the lines, before it is done.
func (c solveCommand) start(ctx context.Context, search *solver.Solver, threads int, input io.Reader, answers chan<- *answer) {
	defer close(answers)
	work := make(chan *answer)
	defer close(work)
	for range threads {
		go func() {
			for next := range work {
				if next.err == nil {
					next.solution, next.err = search.Solve(ctx, next.position)
				}
				if next.err == nil && c.All {
					next.moves, next.err = search.Moves(ctx, next.position)
				}
				close(next.done)
			}
		}()
	}
	for line := range readPositions(input) {
		next := &answer{listedPosition: line, done: make(chan struct{})}
		select {
		case answers <- next:
			work <- next
		case <-ctx.Done():
			return
		}
	}
}

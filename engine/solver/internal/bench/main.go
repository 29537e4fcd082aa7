// Bench times the solver against a peer on a file of positions, and checks that the
// two agree:
//
//	go run ./engine/solver/internal/bench [-threads N] FILE [PEER [ARGUMENT...]]
//
// The peer is any command that reads "BOARD HAND RULES" lines on standard input, and
// prints for each a line that starts with "RESULT N". Both start cold, and the solver
// goes without its book.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"
)

func main() {
	threads := flag.Int("threads", 1, "threads that the solver uses on each position")
	flag.Parse()
	if err := bench(context.Background(), os.Stdout, *threads, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func bench(ctx context.Context, out io.Writer, threads int, args []string) error {
	if len(args) == 0 || threads < 1 {
		return errors.New("usage: bench [-threads N] FILE [PEER [ARGUMENT...]], with N at least 1")
	}
	positions, err := readPositions(args[0])
	if err != nil {
		return err
	}
	ours, nodes, err := runSolver(ctx, positions, threads)
	if err != nil {
		return err
	}
	report := fmt.Sprintf("solver  %v, %d nodes, %.1f million nodes a second\n", ours, nodes, float64(nodes)/ours.wall.Seconds()/1e6)
	if len(args) > 1 {
		theirs, err := runPeer(ctx, positions, args[1:])
		if err != nil {
			return err
		}
		if err := compare(positions, ours.answers, theirs.answers); err != nil {
			return err
		}
		report += fmt.Sprintf("peer    %v, and agrees on all %d positions\nratio   %s\n", theirs, len(positions), ratio(theirs, ours))
	}
	_, err = io.WriteString(out, report)
	return err
}

// run is one side's answers, as "RESULT N", and the time that they took.
type run struct {
	answers []string
	// cpu is zero where the system doesn't tell.
	wall, cpu time.Duration
}

func (r run) String() string {
	if r.cpu == 0 {
		return fmt.Sprintf("%.3f s elapsed", r.wall.Seconds())
	}
	return fmt.Sprintf("%.3f s elapsed, %.3f s of CPU", r.wall.Seconds(), r.cpu.Seconds())
}

func ratio(slow, fast run) string {
	text := fmt.Sprintf("%.1f elapsed", slow.wall.Seconds()/fast.wall.Seconds())
	if fast.cpu > 0 {
		text += fmt.Sprintf(", %.1f in CPU", slow.cpu.Seconds()/fast.cpu.Seconds())
	}
	return text
}

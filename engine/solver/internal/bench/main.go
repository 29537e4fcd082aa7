// Bench measures the solver:
//
//	bench [-threads N] [-seed N] POSITIONS [PEER [ARGUMENT...]]
//	bench -list [-seed N] POSITIONS
//	bench -stages N [-seed N] RULES
//
// The first form solves positions from cold and without the book, and checks that a peer
// agrees. POSITIONS is a file, or rules such as lines:f for fresh random ones. The peer is
// any command that reads "BOARD HAND RULES" lines on standard input, and prints for each a
// line that starts with "RESULT N". The second form prints the positions.
//
// The third times the result of every move, in N random positions at each stage of a game.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"time"

	"github.com/quarto-bot/quartobot/engine"
)

type options struct {
	threads, stages int
	seed            uint64
	list            bool
}

func main() {
	var o options
	flag.IntVar(&o.threads, "threads", 1, "threads that the solver uses on each position")
	flag.IntVar(&o.stages, "stages", 0, "time the result of every move, in this many positions at each stage")
	flag.Uint64Var(&o.seed, "seed", 1, "chooses the random positions")
	flag.BoolVar(&o.list, "list", false, "print the positions, and solve none")
	flag.Parse()
	if err := bench(context.Background(), os.Stdout, o, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func bench(ctx context.Context, out io.Writer, o options, args []string) error {
	if len(args) == 0 || o.threads < 1 || o.stages < 0 {
		return errors.New("name a file of positions or a rule set, with -threads and -stages at least 1; -help lists the flags")
	}
	random := rand.New(rand.NewPCG(o.seed, 0))
	rules, err := engine.ParseRules(args[0])
	var positions []engine.Position
	switch {
	case err == nil && o.stages > 0:
		return timeStages(ctx, out, random, rules, o)
	case err == nil:
		positions = freshPositions(random, rules)
	case o.stages == 0:
		positions, err = readPositions(args[0])
	}
	if err != nil {
		return err
	}
	if o.list {
		_, err := io.WriteString(out, listOf(positions))
		return err
	}
	ours, nodes, err := runSolver(ctx, positions, o.threads)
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

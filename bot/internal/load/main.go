// Command load measures the real program under play, against the simulator on
// loopback. It reads /proc, so it needs Linux. See docs/hosts/load.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"time"

	"github.com/alecthomas/kong"
)

type options struct {
	Rates    []int         `default:"500" help:"Taps a second, for each stage of a run."`
	For      time.Duration `default:"60s" help:"Length of a stage."`
	Games    int           `default:"10000" help:"Games that are being played at any time."`
	Servers  int           `default:"200" help:"Servers that those games are spread over."`
	Idle     time.Duration `default:"0s" help:"First time the start and the leaderboard, and watch an idle bot for so long."`
	Fill     int           `default:"100" help:"Also store so many players, as many daily games, and ten times as many finished ones."`
	Postgres string        `placeholder:"URL" help:"A PostgreSQL server, where each run creates and drops a database. The default is a temporary file."`
	Bot      string        `type:"existingfile" placeholder:"PATH" help:"The program. The default is to build it."`
	Against  string        `type:"existingfile" placeholder:"PATH" help:"Another program, to run in turns with the first."`
	Turns    int           `default:"1" help:"Runs of each program."`
	Explain  bool          `help:"Show where the time of slow taps goes. The bot then logs a line for each answer."`
}

func (o options) Validate() error {
	for _, rate := range o.Rates {
		if rate < 1 {
			return errors.New("--rates must be positive")
		}
	}
	if o.Games < 1 || o.Servers < 1 || o.Turns < 1 || o.Fill < 0 {
		return errors.New("--games, --servers and --turns must be positive, and --fill not negative")
	}
	return nil
}

func main() {
	var o options
	command := kong.Parse(&o)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, o, os.Stdout)
	stop()
	command.FatalIfErrorf(err)
}

// contender is a program, and what its runs measured.
type contender struct {
	name, path string
	// runs holds a result for each run and each rate.
	runs [][]result
}

func run(ctx context.Context, o options, out io.Writer) error {
	dir, err := os.MkdirTemp("", "quarto-load")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if o.Bot == "" {
		o.Bot = filepath.Join(dir, "quartobot")
		build := exec.CommandContext(ctx, "go", "build", "-o", o.Bot, "github.com/quarto-bot/quartobot/cmd/quartobot")
		if output, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("building the bot: %w: %s", err, output)
		}
	}
	contenders := []*contender{{name: "bot", path: o.Bot}}
	if o.Against != "" {
		contenders = append(contenders, &contender{name: "against", path: o.Against})
	}
	for run := range o.Turns {
		for index := range contenders {
			// The programs alternate at going first, so that a machine that warms up favours neither.
			c := contenders[(run+index)%len(contenders)]
			printf(out, "== %s, run %d of %d: %s\n", c.name, run+1, o.Turns, c.path)
			results, err := measure(ctx, o, c.path, dir, out)
			if err != nil {
				return err
			}
			c.runs = append(c.runs, results)
		}
	}
	if o.For > 0 && o.Turns*len(contenders) > 1 {
		printComparison(out, contenders)
	}
	return nil
}

// measure runs one program, on a simulator and a database of its own.
func measure(ctx context.Context, o options, program, dir string, out io.Writer) (results []result, err error) {
	database, drop, err := newDatabase(ctx, o.Postgres, dir)
	if err != nil {
		return nil, fmt.Errorf("creating a database: %w", err)
	}
	defer func() { err = errors.Join(err, drop()) }()
	c, err := newClub(o, out)
	if err != nil {
		return nil, err
	}
	defer c.sim.Close()
	c.program, c.dir, c.database = program, dir, database
	if err := c.fill(ctx); err != nil {
		return nil, fmt.Errorf("filling the database: %w", err)
	}
	if o.Idle > 0 {
		err = c.measureWithoutPlay(ctx)
	}
	if err != nil || o.For <= 0 {
		return nil, err
	}
	return c.measurePlay(ctx)
}

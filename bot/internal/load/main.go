// Command load measures the real program under play, against the simulator on
// loopback. It reads /proc, so it needs Linux. See docs/load.md.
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
	Rates []int         `default:"500" help:"Taps a second, for each stage in turn."`
	For   time.Duration `default:"60s" help:"Length of a stage."`
	Games int           `default:"10000" help:"Games that are being played at any time."`
	Idle  time.Duration `default:"0s" help:"First time the start and the leaderboard, and watch an idle bot for so long."`
	Fill  int           `default:"100" help:"First store so many players, as many daily games, and ten times as many finished ones."`
	DB    string        `help:"A file or a postgres:// URL that holds nothing of value. The default is a temporary file."`
	Bot   string        `type:"path" help:"The program. The default is to build it."`
}

func (o options) Validate() error {
	for _, rate := range o.Rates {
		if rate < 1 {
			return errors.New("--rates must be positive")
		}
	}
	if o.Games < 1 || o.Fill < 0 {
		return errors.New("--games must be positive, and --fill not negative")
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

func run(ctx context.Context, o options, out io.Writer) error {
	dir, err := os.MkdirTemp("", "quarto-load")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if o.DB == "" {
		o.DB = filepath.Join(dir, "quarto.db")
	}
	if err := fill(ctx, o.DB, o.Fill); err != nil {
		return fmt.Errorf("filling the database: %w", err)
	}
	if o.For <= 0 && o.Idle <= 0 {
		return nil
	}
	if o.Bot == "" {
		o.Bot = filepath.Join(dir, "quartobot")
		build := exec.CommandContext(ctx, "go", "build", "-o", o.Bot, "github.com/quarto-bot/quartobot/cmd/quartobot")
		if output, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("building the bot: %w: %s", err, output)
		}
	}
	c, err := newClub(o, out)
	if err != nil {
		return err
	}
	defer c.sim.Close()
	if o.Idle > 0 {
		err = c.measureRest(ctx)
	}
	if err == nil && o.For > 0 {
		err = c.measurePlay(ctx)
	}
	return err
}

package bot_test

import (
	"bytes"
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// patience ends a test that hangs. No test that passes waits for it.
const patience = 2 * time.Minute

// anyToken matches the simulator's tokens, the bot's and the interactions' alike.
var anyToken = regexp.MustCompile(`[A-Z2-7]{26}`)

// club is a server on a simulated Discord, with the real bot in it. Each of its
// steps returns once the bot has done all that follows.
type club struct {
	testing.TB
	ctx     context.Context
	sim     *discordsim.Sim
	clock   *clockwork.FakeClock
	guild   discordsim.Guild
	channel discordsim.Channel
	config  bot.Config
	log     *logBuffer
	process bot.Process
	// tune, if set, changes the delays that run on the real clock.
	tune func(*discord.Timing)
	// stop ends the bot, and waits for it.
	stop func()
}

func newClub(t *testing.T) *club {
	t.Helper()
	t.Parallel()
	c := newClosedClub(t)
	c.start()
	return c
}

// newClosedClub leaves the bot to be started.
func newClosedClub(t *testing.T) *club {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), patience)
	t.Cleanup(cancel)
	c := &club{TB: t, ctx: ctx, log: &logBuffer{}, stop: func() {}}
	c.clock = clockwork.NewFakeClockAt(time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC))
	var err error
	c.sim, err = discordsim.Start(discordsim.Options{Clock: c.clock, SpecPath: specPath()})
	c.must(err)
	c.guild = c.sim.AddGuild(discordsim.Guild{Name: "club"})
	c.channel = c.sim.AddChannel(c.guild, "quarto")
	c.config = bot.Config{
		Token: c.sim.Token(), APIURL: c.sim.URL(), Database: filepath.Join(t.TempDir(), "quarto.db"),
		Logger: slog.New(slog.NewTextHandler(c.log, nil)),
	}
	t.Cleanup(c.close)
	return c
}

func specPath() string {
	if data := os.Getenv("QUARTO_TEST_DATA"); data != "" {
		return filepath.Join(data, "discord", "openapi.json")
	}
	return ""
}

func (c *club) close() {
	c.stop()
	c.sim.Close()
	for _, violation := range c.sim.Violations() {
		c.Errorf("Discord would refuse this: %v", violation)
	}
	if anyToken.MatchString(c.log.String()) {
		c.Error("a token is in the log")
	}
	if c.Failed() {
		c.Log("the bot's log:\n" + c.log.String())
	}
}

func (c *club) start() {
	c.Helper()
	c.launch()
	c.settle()
}

// launch starts the bot, and waits only until it is connected.
func (c *club) launch() {
	c.Helper()
	var err error
	c.process, err = bot.Open(c.ctx, c.config, c.clock, 1)
	c.must(err)
	c.process.Timing().Retry, c.process.Timing().IdentifyEvery = time.Millisecond, time.Millisecond
	// On a busy machine, a deferral would stand where a transcript expects the answer.
	c.process.Timing().DeferAfter = patience
	if c.tune != nil {
		c.tune(c.process.Timing())
	}
	ctx, cancel := context.WithCancel(c.ctx)
	ended := make(chan error, 1)
	go func() { ended <- c.process.Run(ctx) }()
	c.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			c.Errorf("the bot ended with %v", err)
		}
		c.until(func() bool { return !c.sim.Connected() })
	})
	c.until(c.sim.Connected)
}

// restart stops the bot for the length of outage.
func (c *club) restart(outage time.Duration) {
	c.Helper()
	c.stop()
	c.clock.Advance(outage)
	c.start()
}

func (c *club) settle() {
	c.Helper()
	if c.clock == nil {
		return
	}
	poll := time.NewTicker(500 * time.Microsecond)
	defer poll.Stop()
	for ; ; <-poll.C {
		sequence := c.sim.Sequence()
		if c.process.Settled(c.ctx, sequence) && c.sim.Sequence() == sequence {
			return
		}
		c.must(c.ctx.Err())
	}
}

// wait moves the clock.
func (c *club) wait(duration time.Duration) {
	c.Helper()
	c.clock.Advance(duration)
	c.settle()
}

func (c *club) until(done func() bool) {
	c.Helper()
	c.must(c.sim.WaitFor(c.ctx, done))
}

func (c *club) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *club) allow(permissions discordsim.Permissions) {
	c.Helper()
	c.must(c.sim.SetPermissions(c.channel.ID, permissions))
}

// equal is the tests' plain assertion.
func equal[T comparable](c *club, what string, got, want T) {
	c.Helper()
	if got != want {
		c.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(line)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func (c *club) logged(text string) {
	c.Helper()
	if !strings.Contains(c.log.String(), text) {
		c.Fatalf("%q is not in the log", text)
	}
}

// Package bottest is the harness for tests of the whole bot, on a simulated Discord.
// A [Club] runs the bot inside the test, on a clock that the test moves, and a
// [Host] runs the real program. The suites are in the folders below this one.
package bottest

import (
	"context"
	"log/slog"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/app"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/render"
)

// Patience ends a test that hangs: it is how long one step may take. No test that passes waits for it.
const Patience = 2 * time.Minute

// ackTimeout is so short that passing it again and again ends no other timer.
const ackTimeout = time.Microsecond

// Club is a server on a simulated Discord, with the real bot in it. Each of its
// steps returns once the bot has done all that follows.
type Club struct {
	testing.TB
	Ctx     context.Context
	Sim     *discordsim.Sim
	Clock   *clockwork.FakeClock
	Guild   discordsim.Guild
	Channel discordsim.Channel
	Config  app.Config
	Logs    *LogBuffer
	App     *app.App
	// Timers runs the bot's timeouts on Discord. It stands still, so none ends because the machine is busy.
	Timers *clockwork.FakeClock
	// Tune, if set, changes the bot's delays on Discord.
	Tune func(*discord.Timing)
	// Stop ends the bot, and waits for it.
	Stop func()

	// watchdog ends Ctx when no wait has ended for too long.
	watchdog *time.Timer
}

// NewClub starts the bot, in a test that runs in parallel with the others.
func NewClub(t *testing.T) *Club {
	t.Helper()
	return NewTunedClub(t, nil)
}

// NewClosedClub leaves the bot to be started.
func NewClosedClub(t *testing.T) *Club {
	t.Helper()
	clock := clockwork.NewFakeClockAt(time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC))
	c := newServer(t, discordsim.Options{Clock: clock, SpecPath: discordsim.SpecForTests()})
	c.Clock, c.Timers = clock, clockwork.NewFakeClock()
	c.Config = app.Config{
		Token: c.Sim.Token(), APIURL: c.Sim.URL(), Database: filepath.Join(t.TempDir(), "quarto.db"),
		Logger: slog.New(slog.NewTextHandler(c.Logs, nil)),
	}
	t.Cleanup(c.close)
	return c
}

// newServer starts a simulator with one server and one channel, and no bot.
func newServer(t testing.TB, options discordsim.Options) *Club {
	t.Helper()
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	t.Cleanup(cancel)
	options.TapPause = time.Second
	sim, err := discordsim.Start(options)
	c := &Club{TB: t, Ctx: ctx, Sim: sim, Logs: &LogBuffer{}, Stop: func() {}, watchdog: time.AfterFunc(Patience, cancel)}
	t.Cleanup(func() { c.watchdog.Stop() })
	c.Must(err)
	c.Guild = sim.AddGuild(discordsim.Guild{Name: "club"})
	c.Channel = sim.AddChannel(c.Guild, "quarto")
	return c
}

func (c *Club) close() {
	c.Stop()
	c.Sim.Close()
	for _, violation := range c.Sim.Violations() {
		c.Errorf("Discord would refuse this: %v", violation)
	}
	if AnyToken.MatchString(c.Logs.String()) {
		c.Error("a token is in the log")
	}
	if c.Failed() {
		c.Log("the bot's log:\n" + c.Logs.String())
	}
}

// Start launches the bot, and waits until it is idle.
func (c *Club) Start() {
	c.Helper()
	c.Launch()
	c.Settle()
}

// Launch starts the bot, and waits only until it is connected.
func (c *Club) Launch() {
	c.Helper()
	var err error
	c.App, err = app.Open(c.Ctx, c.Config, c.Clock, 1)
	c.Must(err)
	c.App.LiftGlobalLimit()
	timing := c.App.Timing()
	*timing = discord.Timing{Timers: c.Timers, Retry: time.Millisecond, Reconnect: time.Millisecond, IdentifyEvery: time.Millisecond}
	timing.SetTimeouts(Patience)
	timing.Ack = ackTimeout
	if c.Tune != nil {
		c.Tune(timing)
	}
	ctx, cancel := context.WithCancel(c.Ctx)
	ended := make(chan error, 1)
	go func() { ended <- c.App.Run(ctx) }()
	c.Stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			c.Errorf("the bot ended with %v", err)
		}
		c.Until(func() bool { return !c.Sim.Connected() })
	})
	c.Until(c.Sim.Connected)
}

// Restart stops the bot for the length of outage.
func (c *Club) Restart(outage time.Duration) {
	c.Helper()
	c.Stop()
	c.Clock.Advance(outage)
	c.Start()
}

// Settle waits until the bot has done all that is due. A Host can't tell, and returns at once.
func (c *Club) Settle() {
	c.Helper()
	if c.Clock == nil {
		return
	}
	c.Eventually("the bot's settling", func() bool {
		if !c.Sim.Connected() {
			c.Timers.Advance(ackTimeout) // That is how the bot notices a silent gateway.
		}
		sequence := c.Sim.Sequence()
		return c.App.Settled(sequence) && c.Sim.Sequence() == sequence
	})
}

// Wait moves the clock.
func (c *Club) Wait(duration time.Duration) {
	c.Helper()
	c.Clock.Advance(duration)
	c.Settle()
}

// Allow sets the bot's permissions in the club's channel.
func (c *Club) Allow(permissions discordsim.Permissions) {
	c.Helper()
	c.Must(c.Sim.SetPermissions(c.Channel.ID, permissions))
}

// NewTunedClub is NewClub with other delays on Discord.
func NewTunedClub(t *testing.T, tune func(*discord.Timing)) *Club {
	t.Helper()
	t.Parallel()
	c := NewClosedClub(t)
	c.Tune = tune
	c.addEmojis()
	c.Start()
	return c
}

// Pass moves the clock in steps of ten seconds, so that no retry is skipped.
func (c *Club) Pass(duration time.Duration) {
	c.Helper()
	for range duration / (10 * time.Second) {
		c.Wait(10 * time.Second)
	}
}

// Day is the length of a day in UTC.
const Day = 24 * time.Hour

// OtherServer returns the channel of a new server.
func (c *Club) OtherServer() discordsim.Channel {
	return c.Sim.AddChannel(c.Sim.AddGuild(discordsim.Guild{Name: "other"}), "quarto")
}

// addEmojis spares the bot the uploads of its very first start.
func (c *Club) addEmojis() {
	for piece := range engine.Piece(16) {
		c.Sim.AddEmoji(view.EmojiName(piece), render.Emoji(piece))
		c.Sim.AddEmoji(view.EmojiName(piece)+"_plain", render.HighContrastEmoji(piece))
	}
}

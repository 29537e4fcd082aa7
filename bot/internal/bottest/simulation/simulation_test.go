package simulation_test

import (
	"context"
	"flag"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/admin"
	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/computer"
	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/presence"
	"github.com/quarto-bot/quartobot/bot/internal/privacy"
	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/store"
)

var (
	simulatedGames = flag.Int("games", 400, "how many games the simulation plays")
	simulationSeed = flag.Uint64("seed", 1, "the simulation's seed")
)

const tablesAtOnce = 100

// TestSimulation plays many games at once on a real database, through failing
// paints, deaths between commit and paint, restarts and jumps of the clock.
// Each table has its own seeded dice, but the scheduler orders the tables.
func TestSimulation(t *testing.T) {
	wanted := *simulatedGames
	if testing.Short() {
		wanted /= 4
	}
	w := newWorld(t, *simulationSeed)
	for index := range tablesAtOnce {
		w.tables = append(w.tables, newTable(w, index))
	}
	for w.finished() < wanted && !t.Failed() {
		w.round()
	}
	w.calm()
	w.checkStandings()
	t.Logf("%d games, %d actions, %d restarts, %d faults; endings: %v", w.finished(), w.acknowledged(), w.restarts, w.screen.faults, w.endings)
	if t.Failed() {
		t.Logf("to play it again: go test ./bot/internal/bottest/simulation -run Simulation -seed %d -games %d", *simulationSeed, *simulatedGames)
	} else if w.restarts == 0 || w.screen.faults == 0 {
		t.Error("nothing went wrong, so nothing was tested")
	}
}

// world is the games and tournaments, their delivery and their schedule, and all that surrounds them.
type world struct {
	*testing.T
	ctx         context.Context
	seed        uint64
	random      *rand.Rand
	clock       *clockwork.FakeClock
	path        string
	store       *store.Store
	games       *games.Service
	tournaments *tournament.Service
	eraser      *privacy.Eraser
	presence    *presence.Presence
	schedule    *schedule.Schedule
	stop        func()
	screen      *faultyScreen
	tables      []*table
	restarts    int
	// errorLog holds the jobs that failed.
	errorLog bottest.LogBuffer
	// upSince is the end of the latest outage.
	upSince time.Time
	ledger
}

func newWorld(t *testing.T, seed uint64) *world {
	w := &world{
		T: t, ctx: t.Context(), seed: seed, random: rand.New(rand.NewPCG(seed, 0)),
		clock: clockwork.NewFakeClockAt(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)),
		path:  filepath.Join(t.TempDir(), "quarto.db"),
	}
	w.screen = newFaultyScreen(seed, w.clock)
	w.start()
	t.Cleanup(func() { w.stop() })
	return w
}

func (w *world) start() {
	var err error
	if w.store, err = store.Open(w.ctx, w.path); err != nil {
		w.Fatal(err)
	}
	logger := slog.New(slog.NewTextHandler(&w.errorLog, &slog.HandlerOptions{Level: slog.LevelError}))
	w.presence, err = presence.New(w.ctx, presence.Config{Store: w.store, Clock: w.clock, Ping: func(context.Context, shard.Shard) bool { return true }})
	if err != nil {
		w.Fatal(err)
	}
	sender := &delivery.Sender{Discord: w.screen, Clock: w.clock, Logger: logger}
	w.tournaments = &tournament.Service{
		Store: w.store, Clock: w.clock, Presence: w.presence, Sender: sender, Crown: admin.CrownChampion,
		DrawPost: drawPost, DrawNotice: drawNotice, DrawFixture: drawFixture,
	}
	w.games = games.New(games.Config{
		Store: w.store, Clock: w.clock, Presence: w.presence, Computer: computer.NewPool(logger),
		Sender: sender, OpenThread: w.screen.openThread,
		Listeners: []games.Listener{standings.Service{}, w.tournaments}, DrawBoard: draw, DrawAccepted: drawAccepted,
		ClaimWindow: 30 * time.Second, Seed: w.seed + uint64(w.restarts),
	})
	w.tournaments.Games = w.games
	w.eraser = &privacy.Eraser{Store: w.store, Clock: w.clock, Logger: logger, Games: w.games, Tournaments: w.tournaments, Servers: &w.presence.Servers}
	w.schedule = schedule.New(schedule.Config{Store: w.store, Clock: w.clock, Logger: logger, Ready: w.presence.Ready})
	w.schedule.Repeat("recording the uptime", w.presence.SaveUptimes)
	for _, worker := range slices.Concat(w.games.Workers(), w.tournaments.Workers()) {
		w.schedule.Add(worker)
	}
	w.presence.Connected(shard.Only)
	w.upSince = w.clock.Now()
	ctx, cancel := context.WithCancel(w.ctx)
	var running sync.WaitGroup
	running.Go(func() { w.schedule.Run(ctx) })
	w.ctx = ctx
	w.stop = func() {
		cancel()
		running.Wait()
		w.ctx = w.Context()
		if err := w.store.Close(); err != nil {
			w.Error(err)
		}
	}
}

// round lets every table act at once, and then lets time pass.
func (w *world) round() {
	var acting sync.WaitGroup
	for _, table := range w.tables {
		acting.Go(table.act)
	}
	acting.Wait()

	switch luck := w.random.IntN(100); {
	case luck < 4:
		w.restart(w.outage())
	case luck < 7:
		w.disconnect(w.outage())
	case luck < 11:
		w.calm()
	case luck < 12:
		w.pass(w.outage())
	default:
		w.pass(time.Duration(w.random.Int64N(int64(12 * time.Second))))
	}
	w.settle()
	for _, table := range w.tables {
		table.check()
	}
}

// restart cuts the jobs off wherever they are.
func (w *world) restart(outage time.Duration) {
	w.stop()
	w.restarts++
	w.screen.landLateEdits()
	w.clock.Advance(outage)
	w.start()
}

func (w *world) disconnect(outage time.Duration) {
	w.settle()
	w.presence.Disconnected(shard.Only, 0)
	w.pass(outage)
	w.presence.Connected(shard.Only)
	w.schedule.Rewind()
	w.upSince = w.clock.Now()
}

func (w *world) outage() time.Duration {
	return []time.Duration{time.Second, 40 * time.Second, 4 * time.Minute, 6 * time.Minute, 25 * time.Hour}[w.random.IntN(5)]
}

func (w *world) pass(duration time.Duration) {
	w.settle()
	// A slow request lands within its time limit, or never.
	w.screen.landLateEdits()
	w.clock.Advance(duration)
	w.settle()
}

func (w *world) settle() {
	poll := time.NewTicker(200 * time.Microsecond)
	defer poll.Stop()
	for !w.schedule.Idle() {
		<-poll.C
	}
}

// calm ends the faults for 20 seconds, after which every board must be right.
func (w *world) calm() {
	w.settle()
	w.screen.setCalm(true)
	defer w.screen.setCalm(false)
	for range 4 {
		w.pass(5 * time.Second)
	}
	for _, table := range w.tables {
		table.check()
		table.checkBoards()
	}
}

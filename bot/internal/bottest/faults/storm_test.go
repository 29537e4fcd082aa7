package faults_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

var (
	storms    = flag.Uint64("storms", 1, "how many storms to play through")
	stormSeed = flag.Uint64("storm-seed", 1, "the first storm's seed")
)

const (
	stormTables = 4
	stormRounds = 60
)

// TestStorm plays games at once through the whole bot, while the simulator draws
// its faults from a seed.
func TestStorm(t *testing.T) {
	t.Parallel()
	for seed := *stormSeed; seed < *stormSeed+*storms; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			defer func() {
				if t.Failed() {
					t.Logf("to play it again: go test ./bot/internal/bottest/faults -run Storm -storm-seed %d", seed)
				}
			}()
			w := &weather{Club: bottest.NewClub(t), random: rand.New(rand.NewPCG(seed, 0))}
			w.storm = w.Sim.NewStorm(seed)
			for range stormTables {
				w.tables = append(w.tables, w.newStormTable())
			}
			w.friends = w.newFriendsTable()
			w.play()
		})
	}
}

type weather struct {
	*bottest.Club
	random *rand.Rand
	storm  *discordsim.Storm
	tables []*stormTable
	// friends play where the bot has only tokens, which no fault of a channel touches.
	friends *stormTable
	// closed holds the tables that were destroyed.
	closed          []*stormTable
	moves, finished int
}

func (w *weather) play() {
	for round := 1; round <= stormRounds; round++ {
		w.round()
		if round%15 == 0 {
			w.calm()
		}
	}
	for _, table := range append(w.tables, w.closed...) {
		table.checkRatings()
	}
	bottest.Equal(w.Club, "the friends finished a game", w.friends.ended > 0, true)
	w.Logf("%d moves, %d games finished, %d requests", w.moves, w.finished, w.Sim.Count())
	bottest.Equal(w.Club, "games were played", w.moves > stormRounds/2 && w.finished > 0, true)
}

func (w *weather) round() {
	w.storm.SpoilRequests(0.3)
	w.Sim.RepeatEvents(w.random.IntN(4) == 0)
	elapsed := time.Duration(1+w.random.IntN(20)) * time.Second
	index := w.random.IntN(stormTables)
	luck := w.random.IntN(100)
	switch victim := w.tables[index]; {
	case luck < 20:
		w.storm.StrikeChannel(victim.guild, victim.channel)
		// A board that was still being retried past its deadline is dropped once it is blocked.
		w.Settle()
		victim.checkClock(false)
	case luck < 25:
		w.Spoil(bottest.Always, discordsim.Fail(http.StatusBadRequest, 0))
		elapsed = 6 * time.Minute
	case luck < 27:
		w.storm.Destroy(victim.guild, victim.channel)
		w.Settle()
		victim.checkClosed()
		w.Sim.Intercept(nil)
		w.tables[index], w.closed = w.newStormTable(), append(w.closed, victim)
	}
	w.Settle()

	release := func() {}
	if w.random.IntN(3) == 0 {
		release = w.Sim.ReorderEvents()
	}
	for _, table := range w.allTables() {
		table.move()
	}
	release()
	w.Settle()
	for _, table := range w.allTables() {
		table.checkMove()
	}
	if luck >= 95 {
		w.loseGateway()
	}
	w.elapse(elapsed)
}

// loseGateway lets every live deadline pass while the bot can't be reached.
func (w *weather) loseGateway() {
	w.Sim.Intercept(nil)
	w.AwayFor(6*time.Minute, w.storm.StrikeGateway)
	w.Settle()
	// With no timer due, only a missed heartbeat would end a silence.
	w.Sim.DropGateway()
	w.Reconnected()
	for _, table := range w.tables {
		table.checkClock(false)
	}
}

func (w *weather) elapse(duration time.Duration) {
	asked := make([]bool, len(w.tables))
	for index, table := range w.tables {
		asked[index] = table.isAsked()
	}
	w.Wait(duration)
	for index, table := range w.tables {
		table.checkClock(asked[index])
	}
}

// calm ends the faults for 20 seconds, after which every live board must be right.
func (w *weather) calm() {
	w.storm.Calm()
	w.Settle()
	w.elapse(10 * time.Second)
	w.elapse(10 * time.Second)
	for _, table := range w.tables {
		table.checkBoard()
	}
	w.friends.checkCatchUp()
}

func (w *weather) allTables() []*stormTable { return append([]*stormTable{w.friends}, w.tables...) }

func (w *weather) read(read func(*store.Tx) error) {
	w.Helper()
	w.Must(w.App.Store().View(w.Ctx, read))
}

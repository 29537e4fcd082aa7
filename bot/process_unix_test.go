//go:build unix

package bot_test

import (
	"context"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

const fleetShards = 4

// fleet is three real processes on one PostgreSQL.
type fleet struct {
	host
	database  *database
	store     *store.Store
	processes []*process
}

// process is the real program, with a log and a server of its own.
type process struct {
	host
	settings []string
	share    float64
	running  *exec.Cmd
	requests atomic.Int64
}

func newFleet(t *testing.T) *fleet {
	t.Helper()
	f := &fleet{host: newHost(t)}
	f.database = f.newDatabase()
	// Shards 0 and 3 share a lane, from two processes that start together.
	f.sim.SetSharding(discordsim.Sharding{Lanes: 3, IdentifyEvery: 5 * time.Second})
	for index, shards := range []string{"0-1/4", "2/4", "3/4"} {
		own := *f.club
		own.log, own.guild = &logBuffer{}, f.sim.AddGuildOn(index+1, fleetShards, discordsim.Guild{Name: shards})
		p := &process{host: host{&own, f.dir}, share: []float64{.5, .25, .25}[index], settings: []string{
			"QUARTO_SHARDS=" + shards, "QUARTO_DB=" + f.database.url(), "QUARTO_METRICS_ADDR=" + anyLoopbackPort, "QUARTO_CLAIM_WINDOW=3s",
		}}
		p.start()
		t.Cleanup(func() {
			if p.kill(p.running); t.Failed() {
				t.Logf("the log of %s:\n%s", shards, p.log)
			}
		})
		f.processes = append(f.processes, p)
	}
	for _, p := range f.processes {
		p.awaitReady()
	}
	f.processes[0].untilLogged("msg=ready")
	var err error
	f.store, err = store.Open(f.ctx, f.database.url())
	f.must(err)
	t.Cleanup(func() { _ = f.store.Close() })
	return f
}

func (p *process) start() {
	p.Helper()
	starts := strings.Count(p.log.String(), "serving metrics")
	p.running = p.command(p.settings...)
	p.must(p.running.Start())
	// Later starts are awaited, so that the latest address is the one visited.
	p.eventually("a start", func() bool { return starts == 0 || strings.Count(p.log.String(), "serving metrics") > starts })
}

func (p *process) awaitReady() {
	p.Helper()
	p.eventually("readiness", func() bool { return p.visit("/readyz") == "200 ready" })
}

func (p *process) newTable() *table {
	p.Helper()
	return p.tableIn(p.sim.AddChannel(p.guild, "table"))
}

// dieAnswering kills the process between storing a move and showing it.
func (p *process) dieAnswering(game *table) {
	p.Helper()
	answering := make(chan struct{})
	signal := sync.OnceFunc(func() { close(answering) })
	p.sim.Intercept(func(ctx context.Context, request discordsim.Request) discordsim.Verdict {
		if !strings.Contains(request.Body, string(game.mover.user.ID)) || !strings.Contains(request.Body, "**place**") {
			return discordsim.Pass()
		}
		signal()
		<-ctx.Done()
		return discordsim.Swallow()
	})
	defer p.sim.Intercept(nil)
	game.mover.presses(game.mover.board().Rows[0][0].CustomID)
	select {
	case <-answering:
	case <-p.ctx.Done():
		p.Fatal("the move was never answered")
	}
	p.kill(p.running)
}

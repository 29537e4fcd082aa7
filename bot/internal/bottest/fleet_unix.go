//go:build unix

package bottest

import (
	"context"
	"errors"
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

// Fleet is three real processes on one PostgreSQL.
type Fleet struct {
	Host
	Database  *Database
	Store     *store.Store
	Processes []*Process
}

// Process is the real program, with a log and a server of its own.
type Process struct {
	Host
	Settings []string
	Share    float64
	Running  *exec.Cmd
	Requests atomic.Int64
}

// NewFleet returns once every process is ready.
func NewFleet(t *testing.T) *Fleet {
	t.Helper()
	f := &Fleet{Host: NewHost(t)}
	f.Database = f.NewDatabase()
	// Shards 0 and 3 share a lane, from two processes that start together.
	f.Sim.SetSharding(discordsim.Sharding{Lanes: 3, IdentifyEvery: 5 * time.Second})
	for index, shards := range []string{"0-1/4", "2/4", "3/4"} {
		own := *f.Club
		own.Logs, own.Guild = &LogBuffer{}, f.Sim.AddGuildOn(index+1, fleetShards, discordsim.Guild{Name: shards})
		p := &Process{Host: Host{Club: &own, Dir: f.Dir}, Share: []float64{.5, .25, .25}[index], Settings: []string{
			"QUARTO_SHARDS=" + shards, "QUARTO_DB=" + f.Database.URL(), "QUARTO_METRICS_ADDR=" + AnyLoopbackPort, "QUARTO_CLAIM_WINDOW=3s",
		}}
		p.Start()
		t.Cleanup(func() {
			if p.Kill(p.Running); t.Failed() {
				t.Logf("the log of %s:\n%s", shards, p.Logs)
			}
		})
		f.Processes = append(f.Processes, p)
	}
	for _, p := range f.Processes {
		p.AwaitReady()
	}
	f.Processes[0].UntilLogged("msg=ready")
	var err error
	f.Store, err = store.Open(f.Ctx, f.Database.URL())
	f.Must(err)
	t.Cleanup(func() { _ = f.Store.Close() })
	return f
}

// Start runs the program, and doesn't wait until it is ready.
func (p *Process) Start() {
	p.Helper()
	starts := strings.Count(p.Logs.String(), "serving metrics")
	p.Running = p.Command(p.Settings...)
	p.Must(p.Running.Start())
	// After a restart, Visit would use the old process's address until the new one has logged its own.
	p.Eventually("a start", func() bool { return starts == 0 || strings.Count(p.Logs.String(), "serving metrics") > starts })
}

// AwaitReady waits until /readyz says so.
func (p *Process) AwaitReady() {
	p.Helper()
	p.Eventually("readiness", func() bool { return p.Visit("/readyz") == "200 ready" })
}

// NewTable starts a game in a new channel of the process's server.
func (p *Process) NewTable() *Table {
	p.Helper()
	return p.TableIn(p.Sim.AddChannel(p.Guild, "table"))
}

// DieAnswering kills the process between storing a move and showing it.
func (p *Process) DieAnswering(game *Table) {
	p.Helper()
	answering := make(chan struct{})
	signal := sync.OnceFunc(func() { close(answering) })
	p.Sim.Intercept(func(ctx context.Context, request discordsim.Request) discordsim.Verdict {
		if !strings.Contains(request.Body, string(game.Mover.User.ID)) || !strings.Contains(request.Body, "**place**") {
			return discordsim.Pass()
		}
		signal()
		<-ctx.Done()
		return discordsim.Swallow()
	})
	defer p.Sim.Intercept(nil)
	game.Mover.Presses(game.Mover.Board().Rows[0][0].CustomID)
	select {
	case <-answering:
	case <-p.Ctx.Done():
		p.Fatal("the move was never answered")
	}
	p.Kill(p.Running)
}

// Stored returns the record of the table's live game.
func (f *Fleet) Stored(t *Table) (game *store.Game) {
	f.Helper()
	f.Must(f.Store.View(f.Ctx, func(tx *store.Tx) error {
		ids, err := tx.LiveGamesAnywhere(store.UserID(t.Waiter.User.ID))
		if len(ids) == 0 {
			return errors.Join(err, store.ErrNotFound)
		}
		game, err = tx.Game(ids[0])
		return err
	}))
	return game
}

// AwaitBoard returns once the game is owed no paint, and its one board shows it.
func (f *Fleet) AwaitBoard(t *Table) {
	f.Helper()
	f.Eventually("a board's catching up", func() bool {
		game, boards := f.Stored(t), t.Mover.Boards()
		return game.Board.RepaintAt.IsZero() && len(boards) == 1 &&
			Message{boards[0], f.Club}.Position().String() == game.Match.Position.String()
	})
}

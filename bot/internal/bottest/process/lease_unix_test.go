//go:build unix

package process_test

import (
	"bytes"
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

const waitingForShards = "waiting for shards that another process runs"

// sharedHost returns a host with a PostgreSQL of its own.
func sharedHost(t *testing.T) (bottest.Host, *bottest.Database) {
	t.Helper()
	if testing.Short() {
		t.Skip("the race detector can't see into another process")
	}
	h := bottest.NewHost(t)
	return h, h.NewDatabase()
}

// spawn starts a process with a log of its own, and doesn't wait until it is ready.
func spawn(h bottest.Host, location string, settings ...string) *bottest.Process {
	h.Helper()
	own := *h.Club
	own.Logs = &bottest.LogBuffer{}
	p := &bottest.Process{
		Host:     bottest.Host{Club: &own, Dir: h.Dir},
		Settings: append(settings, "QUARTO_DB="+location, "QUARTO_METRICS_ADDR="+bottest.AnyLoopbackPort),
	}
	p.Start()
	h.Cleanup(func() {
		if p.Kill(p.Running); h.Failed() {
			h.Logf("the log of %q:\n%s", settings, p.Logs)
		}
	})
	return p
}

// launch returns once the process can be played with.
func launch(h bottest.Host, location string, settings ...string) *bottest.Process {
	h.Helper()
	p := spawn(h, location, settings...)
	p.UntilLogged("msg=ready")
	return p
}

func terminate(p *bottest.Process) {
	p.Helper()
	p.Must(p.Running.Process.Signal(syscall.SIGTERM))
	p.Must(p.Running.Wait())
}

func neverLogged(p *bottest.Process, text string) {
	p.Helper()
	if strings.Contains(p.Logs.String(), text) {
		p.Errorf("%q is in the log", text)
	}
}

// runOut has every lease end now, which spares a test 15 seconds.
func runOut(d *bottest.Database) {
	d.Helper()
	connection, err := pgx.Connect(d.Ctx, d.URL())
	d.Must(err)
	_, err = connection.Exec(d.Ctx, "UPDATE quartobot_leases SET expires = now()")
	d.Must(err)
	d.Must(connection.Close(d.Ctx))
}

func TestPlayGoesOnAcrossARestartBehindAPooler(t *testing.T) {
	h, database := sharedHost(t)
	location := database.Pooled()
	first := launch(h, location)
	var games []*bottest.Table
	for range 2 {
		games = append(games, first.NewTable())
		games[len(games)-1].Play(bottest.ThreeInARow)
	}
	terminate(first)

	second := launch(h, location)
	for _, game := range games {
		game.Play("3d1")
		game.Mover.Taps("Quarto!").WonBy(game.Mover)
	}
	terminate(second)
	for _, p := range []*bottest.Process{first, second} {
		neverLogged(p, "database")
		neverLogged(p, waitingForShards)
	}
	bottest.Equal(h.Club, "games stored", h.Sound(location).Games, len(games))
}

func TestASecondProcessWaitsForItsShards(t *testing.T) {
	h, database := sharedHost(t)
	location := database.Pooled()
	h.Guild = h.Sim.AddGuildOn(0, 2, h.Guild)
	first := launch(h, location, "QUARTO_SHARDS=0/2")
	game := first.NewTable()

	waits := func(shards string) *bottest.Process {
		p := spawn(h, location, "QUARTO_SHARDS="+shards)
		p.UntilLogged(waitingForShards)
		p.Logged(fmt.Sprintf("0/2 (process %d on ", first.Running.Process.Pid))
		bottest.Equal(h.Club, "its health", p.Visit("/healthz"), "200 ok")
		bottest.Equal(h.Club, "its readiness", p.Visit("/readyz"), "503 another process runs its shards")
		return p
	}
	for _, overlapping := range []string{"2/4", "1/3", ""} {
		terminate(waits(overlapping))
	}
	second := waits("0/2")
	bottest.Equal(h.Club, "connections to Discord", len(h.Sim.Shards()), 1)
	game.Play("0a1")

	beside := spawn(h, location, "QUARTO_SHARDS=3/4")
	beside.AwaitReady()
	neverLogged(beside, waitingForShards)

	terminate(first)
	second.AwaitReady()
	game.Play("1b1")
}

func TestLosingTheDatabaseCostsNoProcessItsShards(t *testing.T) {
	h, database := sharedHost(t)
	first := launch(h, database.URL())
	game := first.NewTable()
	second := spawn(h, database.URL())
	second.UntilLogged(waitingForShards)

	database.Crash()
	second.UntilLogged("claiming this process's shards failed")
	first.UntilLogged("renewing the lease on this process's shards failed")
	database.Start()
	runOut(database)
	<-time.After(8 * time.Second) // By now, the second process has asked again.

	first.AwaitReady()
	game.Play("0a1")
	bottest.Equal(h.Club, "the second's readiness", second.Visit("/readyz"), "503 another process runs its shards")
}

func TestALeaseInARestoredCopyHoldsNobodyUp(t *testing.T) {
	h, database := sharedHost(t)
	first := launch(h, database.URL())
	game := first.NewTable()
	dump, err := database.Command("pg_dump", database.URL()).Output()
	h.Must(err)
	h.Kill(first.Running)
	h.Must(database.Command("psql", "--command=CREATE DATABASE restored", database.URL()).Run())
	restored := database.URL() + "&dbname=restored"
	restore := database.Command("psql", "--set=ON_ERROR_STOP=1", restored)
	restore.Stdin = bytes.NewReader(dump)
	h.Must(restore.Run())

	neverLogged(launch(h, restored), waitingForShards)
	game.Play("0a1")
}

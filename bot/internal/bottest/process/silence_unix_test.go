//go:build unix

package process_test

import (
	"bytes"
	"context"
	"encoding/hex"
	"io"
	"net"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// silencer is a proxy to PostgreSQL. Once armed, it swallows the next write of one
// game and all that follows, and never closes the server's connections. That is
// what the server sees of a machine that freezes in mid-move.
type silencer struct {
	url string
	// mark, once set, is a text that only that game's record holds, in hex.
	mark   atomic.Pointer[[]byte]
	silent atomic.Bool
	// endless turns the server's limit on silence off, so that a session lasts until hangUp.
	endless atomic.Bool
	hangUp  func()
}

func newSilencer(d *bottest.Database) *silencer {
	d.Helper()
	listener, err := new(net.ListenConfig).Listen(d.Ctx, "tcp", "127.0.0.1:0")
	d.Must(err)
	open, hangUp := context.WithCancel(d.Ctx)
	context.AfterFunc(open, func() { _ = listener.Close() })
	s := &silencer{url: "postgres://quarto@" + listener.Addr().String() + "/postgres?sslmode=disable", hangUp: hangUp}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			server, err := new(net.Dialer).DialContext(d.Ctx, "unix", filepath.Join(d.Dir, ".s.PGSQL.5432"))
			if err != nil {
				_ = client.Close()
				continue
			}
			context.AfterFunc(open, func() { _, _ = client.Close(), server.Close() })
			go func() { _, _ = io.Copy(client, server); _ = client.Close() }()
			go s.pass(client, server)
		}
	}()
	return s
}

func (s *silencer) pass(client io.Reader, server io.Writer) {
	for buffer := make([]byte, 1<<16); ; {
		size, err := client.Read(buffer)
		if err != nil {
			return
		}
		sent := buffer[:size]
		if s.endless.Load() {
			sent = bytes.ReplaceAll(sent, []byte("timeout = '10s'"), []byte("timeout = '10h'"))
		}
		if mark := s.mark.Load(); mark != nil && bytes.Contains(sent, *mark) && bytes.Contains(sent, []byte("COMMIT")) {
			s.silent.Store(true)
		}
		if !s.silent.Load() {
			_, _ = server.Write(sent)
		}
	}
}

// swallow has the mover tap a button, and returns once that move has gone silent.
func (s *silencer) swallow(f *bottest.Fleet, game *bottest.Table, button string) {
	f.Helper()
	s.mark.Store(new(hex.AppendEncode(nil, []byte(`"channel":"`+f.Stored(game).Channel))))
	game.Mover.Presses(button)
	f.Eventually("the silence", s.silent.Load)
}

// watching returns a fleet with no processes, to read stored games with.
func watching(h bottest.Host, d *bottest.Database) *bottest.Fleet {
	h.Helper()
	opened, err := store.Open(h.Ctx, d.URL())
	h.Must(err)
	h.Cleanup(func() { _ = opened.Close() })
	return &bottest.Fleet{Host: h, Database: d, Store: opened}
}

func TestAnAbandonedSessionHoldsUpOnlyItsOwnGame(t *testing.T) {
	h, database := sharedHost(t)
	const window = "QUARTO_CLAIM_WINDOW=10s"
	proxy := newSilencer(database)
	proxy.endless.Store(true)
	first, f := launch(h, proxy.url, window), watching(h, database)
	held, other := first.NewTable(), first.NewTable()
	for _, game := range []*bottest.Table{other, held} {
		game.Play(bottest.ThreeInARow + " 3d1")
	}
	held.Give("7").Says("steal")
	proxy.swallow(f, held, "Quarto!")
	h.Kill(first.Running)
	runOut(database)
	second := launch(h, database.URL(), window)

	other.Give("7")
	ends := f.Stored(other).Match.WindowEnds
	held.Mover.Taps("Quarto!").Private("nothing changed")
	h.Eventually("the end of the other game's countdown", func() bool {
		game := f.Stored(other)
		if !game.Match.WindowEnds.IsZero() && !game.Match.WindowEnds.Equal(ends) {
			t.Fatalf("the other game's countdown was to end at %v, and now ends at %v", ends, game.Match.WindowEnds)
		}
		return count(game, match.CloseWindow) > 0
	})
	bottest.Equal(h.Club, "readiness", second.Visit("/readyz"), "200 ready")

	// The held game's own countdown ran out meanwhile, and its player is not to blame.
	held.Mover.Taps("Quarto!").Private("nothing changed")
	proxy.hangUp()
	held.Mover.Taps("Quarto!").WonBy(held.Mover)
}

func TestAFrozenProcessIsReplacedAndEndsWhenItWakes(t *testing.T) {
	h, database := sharedHost(t)
	proxy := newSilencer(database)
	frozen, f := launch(h, proxy.url), watching(h, database)
	game := frozen.NewTable()
	game.Give("7")
	proxy.swallow(f, game, "a1")
	h.Must(frozen.Running.Process.Signal(syscall.SIGSTOP))

	next := launch(h, database.URL())
	next.Logged(waitingForShards)
	game.Mover.Taps("b2").Public()

	f.AwaitBoard(game)
	proxy.mark.Store(nil)
	proxy.silent.Store(false)
	h.Must(frozen.Running.Process.Signal(syscall.SIGCONT))
	lines := []string{""}
	if frozen.Running.Wait() != nil {
		lines = strings.Split(strings.TrimSpace(frozen.Logs.String()), "\n")
	}
	if last := lines[len(lines)-1]; !strings.Contains(last, "this process lost its shards") {
		t.Errorf("the frozen process ended with %q", last)
	}
	game.Play("0c3")
	bottest.Equal(h.Club, "pieces placed", count(f.Stored(game), match.Place), 2)
	bottest.Equal(h.Club, "the next one's readiness", next.Visit("/readyz"), "200 ready")
}

package demo_test

import (
	"bufio"
	"context"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/demo"
)

// skippingClock runs like the real one, and can skip the pause that a person
// makes between two taps.
type skippingClock struct {
	clockwork.Clock
	skipped atomic.Int64
}

func (c *skippingClock) Now() time.Time { return c.Clock.Now().Add(time.Duration(c.skipped.Load())) }

func (c *skippingClock) Since(t time.Time) time.Duration { return c.Now().Sub(t) }

func (c *skippingClock) Until(t time.Time) time.Duration { return t.Sub(c.Now()) }

func (c *skippingClock) pause() { c.skipped.Add(int64(time.Second)) }

// server is a demo that runs until it is stopped, or its test ends.
type server struct {
	t       *testing.T
	config  demo.Config
	clock   *skippingClock
	address string
	stop    func()
}

func newServer(t *testing.T, config demo.Config) *server {
	t.Helper()
	config.Logger = slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	s := &server{t: t, config: config, clock: &skippingClock{Clock: clockwork.NewRealClock()}}
	s.start()
	return s
}

// start runs a demo until the test ends, and returns its address.
func start(t *testing.T) string {
	t.Helper()
	return newServer(t, demo.Config{}).address
}

// start takes the same address again after a stop.
func (s *server) start() {
	s.t.Helper()
	printed, out := io.Pipe()
	config := s.config
	config.Out, config.Addr = out, strings.TrimPrefix(s.address, "http://")
	ctx, cancel := context.WithCancel(s.t.Context())
	ended := make(chan error, 1)
	go func() {
		err := demo.RunOn(ctx, config, s.clock)
		out.CloseWithError(err)
		ended <- err
	}()
	s.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			s.t.Errorf("the demo ended with %v", err)
		}
		http.DefaultClient.CloseIdleConnections()
	})
	s.t.Cleanup(s.stop)
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		s.t.Fatal(err)
	}
	words := strings.Fields(line)
	s.address = words[len(words)-1]
}

// run sends a command from the page that has that query, without a browser.
func (s *server) run(query, command string) {
	s.t.Helper()
	if status, body := send(s.t, s.address+"/run?"+query, line(command), nil); status != http.StatusNoContent {
		s.t.Fatalf("%s: status %d: %s", command, status, body)
	}
}

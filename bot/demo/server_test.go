package demo_test

import (
	"bufio"
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/demo"
)

// seed decides who starts, and how the computer and the other members play.
const seed = 1

// opening is the time on the clock when a test begins: a Friday evening.
var opening = time.Date(2030, 6, 21, 19, 0, 0, 0, time.UTC)

// server is a demo that runs until it is stopped, or its test ends. Its clock moves only when the test moves it.
type server struct {
	t      *testing.T
	config demo.Config
	*demo.Controls
	address string
	stop    func()
}

func newServer(t *testing.T, config demo.Config) *server {
	t.Helper()
	config.Logger = slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	s := &server{t: t, config: config, Controls: demo.NewControls(opening, seed)}
	s.start()
	return s
}

// start runs a demo and returns its address, in a test that runs in parallel with the others.
func start(t *testing.T) string {
	t.Helper()
	t.Parallel()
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
		err := s.Run(ctx, config)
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
	s.must(s.Settle())
}

func (s *server) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// run sends a command from the page that has that query, without a browser.
func (s *server) run(query, command string) {
	s.t.Helper()
	s.post("/run?"+query, line(command))
}

// post sends a form as a page would, and waits for all that follows.
func (s *server) post(path string, form url.Values) {
	s.t.Helper()
	if status, body := send(s.t, s.address+path, form, nil); status != http.StatusNoContent {
		s.t.Fatalf("%s %v: status %d: %s", path, form, status, body)
	}
	s.must(s.Settle())
}

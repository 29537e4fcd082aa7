package discord_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
)

const (
	botToken         = "secret-bot-token"
	interactionToken = "secret-interaction-token"
	// patience ends a test that hangs. No test that passes waits for it.
	patience = 2 * time.Minute
)

// newClient returns a client that sits out no pause, and whose timers end only when the test moves them.
func newClient(config discord.Config) (*discord.Client, *clockwork.FakeClock) {
	client, timers := must(discord.New(config)), clockwork.NewFakeClock()
	client.Timing = discord.Timing{Timers: timers, Retry: time.Millisecond, Reconnect: time.Millisecond, IdentifyEvery: time.Millisecond}
	client.Timing.SetTimeouts(patience)
	return client, timers
}

// scripted is a Discord whose every frame and response the test chooses.
type scripted struct {
	t           *testing.T
	client      *discord.Client
	timers      *clockwork.FakeClock
	origin      string
	gatewayURL  string
	connections chan *connection
	// states gets "connected" and "disconnected".
	states chan string
	ended  chan error
	stop   context.CancelFunc
}

func newScripted(t *testing.T, rest http.HandlerFunc) *scripted {
	t.Helper()
	s := &scripted{t: t, connections: make(chan *connection, 16), states: make(chan string, 16), ended: make(chan error, 1)}
	mux := http.NewServeMux()
	mux.HandleFunc("/gateway/", s.upgrade)
	mux.HandleFunc("/api/v10/gateway/bot", func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bot "+botToken {
			w.WriteHeader(http.StatusUnauthorized)
		}
		_, _ = fmt.Fprintf(w, `{"url":"ws://%s/gateway/new"}`, r.Host)
	})
	if rest != nil {
		mux.Handle("/api/v10/", http.StripPrefix("/api/v10", rest))
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.gatewayURL = "ws" + strings.TrimPrefix(server.URL, "http") + "/gateway/"
	s.origin = server.URL
	s.useToken(botToken)
	return s
}

// useToken makes the client, and fails the test if it ever logs a token.
func (s *scripted) useToken(token string) {
	s.client, s.timers = newClient(discord.Config{Token: token, APIURL: s.origin, Logger: slog.New(slog.NewTextHandler(tokenGuard{s.t}, nil))})
}

type tokenGuard struct{ t *testing.T }

func (g tokenGuard) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("secret")) {
		g.t.Errorf("a token was logged: %s", line)
	}
	return len(line), nil
}

func (s *scripted) upgrade(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	s.t.Cleanup(func() { _ = socket.Close() })
	s.connections <- &connection{s: s, socket: socket, address: strings.TrimPrefix(r.URL.String(), "/gateway/")}
}

func (s *scripted) listen(handlers discord.Handlers) {
	handlers.Connected = func(shard.Shard, discord.Identity) { s.states <- "connected" }
	handlers.Disconnected = func(shard.Shard, time.Duration) { s.states <- "disconnected" }
	ctx, stop := context.WithCancel(s.t.Context())
	s.stop = stop
	returned := make(chan struct{})
	go func() {
		defer close(returned)
		s.ended <- s.client.Listen(ctx, handlers)
	}()
	s.t.Cleanup(func() { <-returned })
}

// connect listens, and takes the first connection as far as READY.
func (s *scripted) connect(handlers discord.Handlers) *connection {
	s.t.Helper()
	s.listen(handlers)
	c := receive(s.t, s.connections)
	c.hello(time.Minute)
	c.ready()
	return c
}

type connection struct {
	s        *scripted
	socket   *websocket.Conn
	address  string
	sequence int
}

// greeting is an identify (op 2) or a resume (op 6).
type greeting struct {
	Op   int `json:"op"`
	Data struct {
		SessionID string `json:"session_id"`
		Sequence  int    `json:"seq"`
		Intents   int    `json:"intents"`
	} `json:"d"`
}

func (c *connection) send(frame string) {
	c.s.t.Helper()
	if err := c.socket.WriteMessage(websocket.TextMessage, []byte(frame)); err != nil {
		c.s.t.Fatal(err)
	}
}

func (c *connection) hello(heartbeat time.Duration) greeting {
	c.s.t.Helper()
	c.send(fmt.Sprintf(`{"op":10,"d":{"heartbeat_interval":%d}}`, heartbeat.Milliseconds()))
	var answer greeting
	if err := c.socket.ReadJSON(&answer); err != nil {
		c.s.t.Fatal(err)
	}
	return answer
}

func (c *connection) dispatch(event, data string) {
	c.s.t.Helper()
	c.sequence++
	c.send(fmt.Sprintf(`{"op":0,"s":%d,"t":%q,"d":%s}`, c.sequence, event, data))
}

func (c *connection) ready() {
	c.s.t.Helper()
	c.dispatch("READY", fmt.Sprintf(`{"session_id":"one","resume_gateway_url":%q,"user":{"id":"7"},"application":{"id":"8"}}`, c.s.gatewayURL+"resume"))
	equal(c.s.t, receive(c.s.t, c.s.states), "connected")
}

func (c *connection) closeWith(code int) {
	c.s.t.Helper()
	if err := c.socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "")); err != nil {
		c.s.t.Fatal(err)
	}
}

func respond(w http.ResponseWriter, status int, body string) {
	w.WriteHeader(status)
	_, _ = io.WriteString(w, body)
}

func receive[T any](t testing.TB, from <-chan T) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(patience):
		t.Fatal("nothing arrived")
		panic("unreachable")
	}
}

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

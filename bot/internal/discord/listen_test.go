package discord_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
)

const (
	opIdentify = 2
	opResume   = 6
)

func TestIdentifiesOnV10WithoutPrivilegedIntents(t *testing.T) {
	t.Parallel()
	s := newScripted(t, nil)
	s.listen(discord.Handlers{})
	c := receive(t, s.connections)

	equal(t, c.address, "new?v=10&encoding=json")
	equal(t, c.hello(time.Minute).Data.Intents, 1<<0|1<<9|1<<10|1<<12|1<<13)
}

func TestResumesAtTheResumeAddress(t *testing.T) {
	t.Parallel()
	for name, interrupt := range map[string]func(*connection){
		"dropped socket":  func(c *connection) { _ = c.socket.Close() },
		"op 7":            func(c *connection) { c.send(`{"op":7}`) },
		"resumable op 9":  func(c *connection) { c.send(`{"op":9,"d":true}`) },
		"close code 4000": func(c *connection) { c.closeWith(4000) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScripted(t, nil)
			interrupt(s.connect(discord.Handlers{}))
			equal(t, receive(t, s.states), "disconnected")

			c := receive(t, s.connections)
			resume := c.hello(time.Minute)
			equal(t, c.address, "resume?v=10&encoding=json")
			equal(t, resume.Op, opResume)
			equal(t, resume.Data.SessionID, "one")
			equal(t, resume.Data.Sequence, 1)
			c.dispatch("RESUMED", `{}`)
			equal(t, receive(t, s.states), "connected")
		})
	}
}

// discordgo's frames are written straight to the socket, which at Discord is encrypted.
func TestResumesOverTLS(t *testing.T) {
	t.Parallel()
	s := newScripted(t, nil)
	secure := httptest.NewTLSServer(http.HandlerFunc(s.upgrade))
	t.Cleanup(secure.Close)
	s.client.SetGatewayTLS(secure.Client().Transport.(*http.Transport).TLSClientConfig)
	s.gatewayURL = "wss" + strings.TrimPrefix(secure.URL, "https") + "/gateway/"
	s.connect(discord.Handlers{}).send(`{"op":7}`)
	equal(t, receive(t, s.states), "disconnected")

	c := receive(t, s.connections)
	equal(t, c.hello(time.Minute).Op, opResume)
	c.dispatch("RESUMED", `{}`)
	equal(t, receive(t, s.states), "connected")
	var heartbeat struct{ Op int }
	equal(t, c.socket.ReadJSON(&heartbeat), nil)
	equal(t, heartbeat.Op, 1)
}

func TestMissedAckDropsTheSocketButKeepsTheSession(t *testing.T) {
	t.Parallel()
	s := newScripted(t, nil)
	s.listen(discord.Handlers{})
	silent := receive(t, s.connections)
	silent.hello(time.Second)
	silent.ready()

	var err error
	for err == nil {
		_, _, err = silent.socket.ReadMessage()
	}
	if websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
		t.Errorf("the session was ended: %v", err)
	}
	equal(t, receive(t, s.connections).hello(time.Minute).Op, opResume)
}

func TestIdentifiesAgainOnceTheSessionIsOver(t *testing.T) {
	t.Parallel()
	const spacing = 300 * time.Millisecond
	for name, interrupt := range map[string]func(*connection){
		"op 9":            func(c *connection) { c.send(`{"op":9,"d":false}`) },
		"close code 4007": func(c *connection) { c.closeWith(4007) },
		"close code 4009": func(c *connection) { c.closeWith(4009) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScripted(t, nil)
			s.client.Timing.IdentifyEvery = spacing
			start := time.Now()
			interrupt(s.connect(discord.Handlers{}))

			equal(t, receive(t, s.connections).hello(time.Minute).Op, opIdentify)
			if elapsed := time.Since(start); elapsed < spacing {
				t.Errorf("identified twice in %v", elapsed)
			}
		})
	}
}

func TestRecoversFromABadHandshake(t *testing.T) {
	t.Parallel()
	runOut := func(c *connection) {
		wantError(c.s.t, c.s.timers.BlockUntilContext(c.s.t.Context(), 1), nil)
		c.s.timers.Advance(c.s.client.Timing.Handshake)
	}
	for name, misbehave := range map[string]func(*connection){
		"no hello":          runOut,
		"no READY":          func(c *connection) { c.hello(time.Minute); runOut(c) },
		"op 7 before READY": func(c *connection) { c.hello(time.Minute); c.send(`{"op":7}`) },
		"op 9 before READY": func(c *connection) { c.hello(time.Minute); c.send(`{"op":9,"d":false}`) },
		"no heartbeat":      func(c *connection) { c.send(`{"op":10,"d":{}}`) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScripted(t, nil)
			s.listen(discord.Handlers{})
			misbehave(receive(t, s.connections))

			c := receive(t, s.connections)
			equal(t, c.hello(time.Minute).Op, opIdentify)
			c.ready()
		})
	}
}

func TestStrayFramesBeforeReadyAreHarmless(t *testing.T) {
	t.Parallel()
	s := newScripted(t, nil)
	deleted := make(chan string, 1)
	s.listen(discord.Handlers{ChannelDeleted: func(_ context.Context, _, id string) { deleted <- id }})
	c := receive(t, s.connections)
	c.hello(time.Minute)
	for _, frame := range []string{`{"op":11}`, `null`, `{`, `{"op":99}`} {
		c.send(frame)
	}
	c.ready()
	c.dispatch("CHANNEL_DELETE", `{"id":"5"}`)
	equal(t, receive(t, deleted), "5")
}

func TestFatalCloseCodesEndListening(t *testing.T) {
	t.Parallel()
	for _, code := range []int{4004, 4010, 4012, 4013, 4014} {
		s := newScripted(t, nil)
		s.connect(discord.Handlers{}).closeWith(code)

		err := receive(t, s.ended)
		if code == 4004 && !errors.Is(err, discord.ErrTokenRefused) || code != 4004 && !strings.Contains(err.Error(), strconv.Itoa(code)) {
			t.Errorf("code %d ended with %v", code, err)
		}
		equal(t, len(s.connections), 0)
	}
}

func TestRefusedTokenEndsListening(t *testing.T) {
	t.Parallel()
	s := newScripted(t, nil)
	s.useToken("secret-but-wrong")
	s.listen(discord.Handlers{})
	equal(t, receive(t, s.ended), discord.ErrTokenRefused)
}

func TestStopsDuringAHungHandshake(t *testing.T) {
	t.Parallel()
	s := newScripted(t, nil)
	s.listen(discord.Handlers{})
	receive(t, s.connections)
	s.stop()
	equal(t, receive(t, s.ended), nil)
}

func TestStoppingWaitsForHandlers(t *testing.T) {
	t.Parallel()
	s := newScripted(t, nil)
	started := make(chan struct{})
	var finished atomic.Bool
	c := s.connect(discord.Handlers{ChannelDeleted: func(ctx context.Context, _, _ string) {
		close(started)
		<-ctx.Done()
		finished.Store(true)
	}})
	c.dispatch("CHANNEL_DELETE", `{"id":"5"}`)
	receive(t, started)
	_, idle := s.client.Handled()
	equal(t, idle, false)

	s.stop()
	equal(t, receive(t, s.ended), nil)
	equal(t, finished.Load(), true)
	sequence, idle := s.client.Handled()
	equal(t, sequence, 2)
	equal(t, idle, true)
}

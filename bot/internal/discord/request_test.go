package discord_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
)

var hello = discord.Message{Content: "hello"}

// always answers every request alike, and counts them.
func always(t *testing.T, status int, body string) (*discord.Client, *atomic.Int32) {
	t.Helper()
	requests := new(atomic.Int32)
	return newScripted(t, func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		respond(w, status, body)
	}).client, requests
}

func wantError(t testing.TB, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got error %v, want %v", got, want)
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	t.Parallel()
	for _, config := range []discord.Config{
		{Token: "", APIURL: "http://127.0.0.1"},
		{Token: "a\nb", APIURL: "http://127.0.0.1"},
		{Token: "a", APIURL: "127.0.0.1:8080"},
		{Token: "a", APIURL: "ftp://127.0.0.1"},
		{Token: "a", APIURL: "http://127.0.0.1/api"},
	} {
		if _, err := discord.New(config); err == nil {
			t.Errorf("accepted %+v", config)
		}
	}
}

func TestRefusalsAreNamedAndNotRetried(t *testing.T) {
	t.Parallel()
	for _, refusal := range []struct {
		status, code int
		want         error
	}{
		{404, 10008, discord.ErrMessageGone},
		{404, 10003, discord.ErrChannelGone},
		{404, 10004, discord.ErrChannelGone},
		{403, 50001, discord.ErrForbidden},
		{403, 50013, discord.ErrForbidden},
		{403, 160005, discord.ErrForbidden},
		{403, 0, discord.ErrForbidden},
		{400, 200000, discord.ErrAutoMod},
		{400, 50083, discord.ErrArchived},
		{400, 30046, discord.ErrTooManyEdits},
		{429, 30046, discord.ErrTooManyEdits},
		{404, 10062, discord.ErrInteractionGone},
		{401, 50027, discord.ErrInteractionGone},
		{401, 0, discord.ErrTokenRefused},
	} {
		client, requests := always(t, refusal.status, fmt.Sprintf(`{"code":%d,"retry_after":0.001}`, refusal.code))
		wantError(t, client.Edit(t.Context(), discord.Channel{ID: "5"}, "6", hello), refusal.want)
		equal(t, requests.Load(), 1)
	}
}

func TestOtherRefusalsCarryDiscordsWords(t *testing.T) {
	t.Parallel()
	client, _ := always(t, 400, `{"code":50035,"message":"Invalid Form Body"}`)
	equal(t, client.Edit(t.Context(), discord.Channel{ID: "5"}, "6", hello).Error(),
		`edit a message: status 400, code 50035: {"code":50035,"message":"Invalid Form Body"}`)
}

func TestOnlyHarmlessRequestsAreRetried(t *testing.T) {
	t.Parallel()
	for nonce, want := range map[string]int32{"": 1, "once": 3} {
		client, requests := always(t, 502, "<html>")
		if _, err := client.Post(t.Context(), discord.Channel{ID: "5"}, nonce, hello); err == nil {
			t.Error("a 502 passed for a success")
		}
		equal(t, requests.Load(), want)
	}
}

func TestCallEndsOnTimeWhenDiscordHangs(t *testing.T) {
	t.Parallel()
	client := newScripted(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }).client
	client.Timing.Call = 50 * time.Millisecond
	wantError(t, client.Delete(t.Context(), discord.Channel{ID: "5"}, "6"), context.DeadlineExceeded)
}

func TestShortRateLimitIsWaitedOut(t *testing.T) {
	t.Parallel()
	for _, body := range []string{`{"retry_after":0.2}`, `{"retry_after":0.2,"global":true}`, `<html>`} {
		var requests atomic.Int32
		client := newScripted(t, func(w http.ResponseWriter, _ *http.Request) {
			if requests.Add(1) == 1 {
				w.Header().Set("Retry-After", "0.2")
				respond(w, 429, body)
			}
		}).client
		start := time.Now()
		wantError(t, client.Edit(t.Context(), discord.Channel{ID: "5"}, "6", hello), nil)
		equal(t, time.Since(start) >= 200*time.Millisecond, true)
	}
}

func TestLongRateLimitHoldsBackItsScope(t *testing.T) {
	t.Parallel()
	for name, limit := range map[string]struct {
		status       int
		body         string
		wantRequests int32
	}{
		"empty bucket": {200, `{}`, 2},
		"channel 429":  {429, `{"retry_after":3600}`, 2},
		"global 429":   {429, `{"retry_after":3600,"global":true}`, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var requests atomic.Int32
			client := newScripted(t, func(w http.ResponseWriter, _ *http.Request) {
				requests.Add(1)
				w.Header().Set("X-RateLimit-Remaining", "0")
				w.Header().Set("X-RateLimit-Reset-After", "3600")
				respond(w, limit.status, limit.body)
			}).client

			_ = client.Edit(t.Context(), discord.Channel{ID: "5"}, "6", hello)
			wantError(t, client.Edit(t.Context(), discord.Channel{ID: "5"}, "7", hello), discord.ErrRateLimited)
			_ = client.Edit(t.Context(), discord.Channel{ID: "4"}, "8", hello)
			equal(t, requests.Load(), limit.wantRequests)
		})
	}
}

func TestChannelCallsStayUnderFiftyASecondOnOneConnection(t *testing.T) {
	t.Parallel()
	peers := make(chan string, 51)
	client := newScripted(t, func(_ http.ResponseWriter, r *http.Request) { peers <- r.RemoteAddr }).client
	start := time.Now()
	for channel := range cap(peers) {
		wantError(t, client.Delete(t.Context(), discord.Channel{ID: strconv.Itoa(channel)}, "6"), nil)
	}
	equal(t, time.Since(start) >= time.Second, true)
	for first := <-peers; len(peers) > 0; {
		equal(t, <-peers, first)
	}
}

func TestMessageIsSentWhole(t *testing.T) {
	t.Parallel()
	bodies := make(chan string, 1)
	client := newScripted(t, func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		bodies <- string(body)
	}).client
	wantError(t, client.Edit(t.Context(), discord.Channel{ID: "5"}, "6", hello), nil)
	equal(t, <-bodies, `{"content":"hello","components":[],"attachments":[],"allowed_mentions":{"parse":["users"],"replied_user":false}}`)
}

func TestErrorsHoldNoToken(t *testing.T) {
	t.Parallel()
	for name, rest := range map[string]http.HandlerFunc{
		"echo": func(w http.ResponseWriter, r *http.Request) {
			respond(w, 404, r.URL.Path+r.Header.Get("Authorization"))
		},
		"hang-up": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		s := newScripted(t, rest)
		failures := make(chan error, 1)
		s.connect(discord.Handlers{Interaction: func(ctx context.Context, i *discord.Interaction) {
			failures <- s.client.Rewrite(ctx, i, hello)
		}}).dispatch("INTERACTION_CREATE", tap)

		if err := receive(t, failures); err == nil || strings.Contains(fmt.Sprintf("%+v", err), "secret") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

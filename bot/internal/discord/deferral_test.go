package discord_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
)

// describe sums a request up, as in "callback 4 private" or "PATCH @original".
func describe(r *http.Request) string {
	var payload struct {
		Type, Flags int
		Data        struct{ Flags int }
	}
	_ = json.NewDecoder(r.Body).Decode(&payload)
	text := r.Method + " " + path.Base(r.URL.Path)
	switch path.Base(r.URL.Path) {
	case "callback":
		text = fmt.Sprint("callback ", payload.Type)
	case interactionToken:
		text = "follow-up"
	}
	if payload.Flags|payload.Data.Flags == 64 {
		text += " private"
	}
	return text
}

func TestAnswersTakeTheRightRoute(t *testing.T) {
	t.Parallel()
	type answer func(context.Context, *discord.Client, *discord.Interaction) error
	reply := func(private bool) answer {
		return func(ctx context.Context, c *discord.Client, i *discord.Interaction) error {
			id, err := c.Reply(ctx, i, discord.Message{Content: "hello", Private: private})
			if err == nil && !private && id != "9" {
				err = fmt.Errorf("the reply's id is %q", id)
			}
			return err
		}
	}
	public, private := reply(false), reply(true)
	rewrite := func(ctx context.Context, c *discord.Client, i *discord.Interaction) error {
		return c.Rewrite(ctx, i, hello)
	}
	crash := func(context.Context, *discord.Client, *discord.Interaction) error { panic("oops") }

	for name, test := range map[string]struct {
		event   string
		slow    bool
		answers []answer
		want    string
	}{
		"reply without a response": {command, false, []answer{public}, "callback 4, GET @original"},
		"private reply":            {command, false, []answer{private}, "callback 4 private"},
		"rewrite, then reply":      {tap, false, []answer{rewrite, private}, "callback 7, follow-up private"},
		"two rewrites":             {tap, false, []answer{rewrite, rewrite}, "callback 7, PATCH @original"},
		"slow reply":               {command, true, []answer{public}, "callback 5, PATCH @original"},
		"slow private reply":       {command, true, []answer{private}, "callback 5, DELETE @original, follow-up private"},
		"slow crash":               {command, true, []answer{crash}, "callback 5, DELETE @original"},
		"slow rewrite":             {tap, true, []answer{rewrite}, "callback 6, PATCH @original"},
		"slow reply to a tap":      {tap, true, []answer{public}, "callback 6, follow-up"},
		"slow refusal of a tap":    {tap, true, []answer{private}, "callback 6, follow-up private"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var requests []string
			seen, answered := make(chan string, 8), make(chan struct{})
			s := newScripted(t, func(w http.ResponseWriter, r *http.Request) {
				seen <- describe(r)
				if !strings.HasSuffix(r.URL.Path, "/callback") {
					respond(w, http.StatusOK, `{"id":"9"}`)
				}
			})
			if test.slow {
				s.client.Timing.DeferAfter = 0
			}
			s.connect(discord.Handlers{Interaction: func(ctx context.Context, i *discord.Interaction) {
				if test.slow {
					requests = append(requests, <-seen)
				}
				defer close(answered)
				for _, answer := range test.answers {
					wantError(t, answer(ctx, s.client, i), nil)
				}
			}}).dispatch("INTERACTION_CREATE", test.event)

			receive(t, answered)
			s.stop()
			equal(t, receive(t, s.ended), nil)
			for len(seen) > 0 {
				requests = append(requests, <-seen)
			}
			equal(t, strings.Join(requests, ", "), test.want)
		})
	}
}

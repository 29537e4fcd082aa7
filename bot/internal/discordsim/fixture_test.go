package discordsim_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/jonboulle/clockwork"
	"go.uber.org/goleak"

	"github.com/quarto-bot/quartobot/bot/internal/bottest/leaks"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m, leaks.ClosingSessions()...)
}

const commandsJSON = `[
	{"name":"game","description":"Play","name_localizations":{"fr":"jeu"},"options":[
		{"type":1,"name":"start","description":"Start","name_localizations":{"fr":"défier"},
		 "description_localizations":{"fr":"Commencer"},"options":[
			{"type":6,"name":"opponent","description":"Who","name_localizations":{"fr":"adversaire"}},
			{"type":5,"name":"squares","description":"Variant"},
			{"type":4,"name":"rounds","description":"How many","min_value":1,"max_value":5},
			{"type":3,"name":"level","description":"How hard","choices":[
				{"name":"easy","value":"e","name_localizations":{"fr":"facile"}}]}]},
		{"type":1,"name":"help","description":"Help"}]},
	{"name":"give","description":"Give","contexts":[0],"options":[
		{"type":3,"name":"piece","description":"Which","required":true,"autocomplete":true}]}]`

const boardJSON = `{"content":"board","components":[{"type":1,"components":[
	{"type":2,"style":1,"label":"a1","custom_id":"place:a1"},
	{"type":2,"style":2,"label":"b1","custom_id":"place:b1","disabled":true}]}]}`

// world is a server with two players, and a test that stands in for the bot.
type world struct {
	*discordsim.Sim
	t             *testing.T
	ctx           context.Context
	clock         *clockwork.FakeClock
	http          *http.Client
	guild         discordsim.Guild
	channel       discordsim.Channel
	first, second discordsim.User
	player        discordsim.Client
	interactions  chan *discordgo.Interaction
}

func newWorld(t *testing.T) *world { return newWorldWithSpec(t, "") }

func newWorldWithSpec(t *testing.T, spec string) *world {
	t.Helper()
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	w := &world{t: t, ctx: ctx, clock: clockwork.NewFakeClock(), interactions: make(chan *discordgo.Interaction, 64)}
	var err error
	w.Sim, err = discordsim.Start(discordsim.Options{Clock: w.clock, SpecPath: spec})
	must(t, err)
	t.Cleanup(w.Close)
	origin, err := url.Parse(w.URL())
	must(t, err)
	w.http = &http.Client{Transport: loopback{origin: origin, next: &http.Transport{DisableKeepAlives: true}}}
	w.guild = w.AddGuild(discordsim.Guild{Name: "club", Locale: "de"})
	w.channel = w.AddChannel(w.guild, "games")
	w.first = w.AddUser(discordsim.User{Name: "Player One", Nick: "first"})
	w.second = w.AddUser(discordsim.User{ID: "18446744073709551615", Name: "Player Two", Locale: "fr"})
	w.player = w.As(w.first, w.channel)
	return w
}

// loopback sends every request to the simulator, whatever address it names.
type loopback struct {
	origin *url.URL
	next   http.RoundTripper
}

func (l loopback) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Scheme, r.URL.Host, r.Host = l.origin.Scheme, l.origin.Host, ""
	r.URL.Path = strings.Replace(r.URL.Path, "/api/v9/", "/api/v10/", 1)
	return l.next.RoundTrip(r)
}

func (w *world) session(intents discordgo.Intent) *discordgo.Session {
	session, err := discordgo.New("Bot " + w.Token())
	must(w.t, err)
	session.Client, session.Identify.Intents = w.http, intents
	session.ShouldReconnectOnError, session.SyncEvents, session.LogLevel = false, true, -1
	session.AddHandler(func(_ *discordgo.Session, i *discordgo.InteractionCreate) { w.interactions <- i.Interaction })
	return session
}

// connect registers the commands and opens a real discordgo session.
func (w *world) connect() *discordgo.Session {
	w.t.Helper()
	w.request("PUT", w.application("/commands"), commandsJSON).want(200, 0)
	session := w.session(discordgo.IntentGuilds)
	must(w.t, session.Open())
	// The session ends with the simulator, which cuts its connection.
	return session
}

func (w *world) application(path string) string { return "/applications/" + string(w.Bot().ID) + path }

func (w *world) messages() string { return "/channels/" + string(w.channel.ID) + "/messages" }

func (w *world) message(id discordsim.ID) string { return w.messages() + "/" + string(id) }

func callback(i *discordgo.Interaction) string {
	return "/interactions/" + i.ID + "/" + i.Token + "/callback"
}

func webhook(i *discordgo.Interaction) string { return "/webhooks/" + i.AppID + "/" + i.Token }

func original(i *discordgo.Interaction) string { return webhook(i) + "/messages/@original" }

// started takes the results of a Start method, and adds what the bot received.
func (w *world) started(pending *discordsim.Pending, err error) (*discordsim.Pending, *discordgo.Interaction) {
	w.t.Helper()
	must(w.t, err)
	return pending, receive(w, w.interactions)
}

func (w *world) answer(pending *discordsim.Pending) discordsim.Answer {
	w.t.Helper()
	answer, err := pending.Wait(w.ctx)
	must(w.t, err)
	return answer
}

func (w *world) post(body string, files ...string) discordsim.Message {
	w.t.Helper()
	var posted struct{ ID discordsim.ID }
	must(w.t, json.Unmarshal(w.request("POST", w.messages(), body, files...).want(200, 0).body, &posted))
	return w.current(posted.ID)
}

func (w *world) current(id discordsim.ID) discordsim.Message {
	w.t.Helper()
	message, visible := w.player.Message(id)
	equal(w.t, visible, true)
	return message
}

func (w *world) wantViolations(codes ...int) {
	w.t.Helper()
	var got []int
	for _, violation := range w.Violations() {
		got = append(got, violation.Code)
	}
	if !reflect.DeepEqual(got, codes) {
		w.t.Fatalf("violations %v, want codes %v", w.Violations(), codes)
	}
}

type response struct {
	t      *testing.T
	status int
	body   []byte
}

// request uploads each named file with its name as its content.
func (w *world) request(method, path, body string, files ...string) response {
	w.t.Helper()
	r, err := w.try(w.ctx, w.Token(), method, path, body, files...)
	must(w.t, err)
	return r
}

func (w *world) try(ctx context.Context, token, method, path, body string, names ...string) (response, error) {
	contentType, data := "application/json", []byte(body)
	if len(names) > 0 {
		var files []*discordgo.File
		for _, name := range names {
			files = append(files, &discordgo.File{Name: name, Reader: strings.NewReader(name)})
		}
		var err error
		if contentType, data, err = discordgo.MultipartBodyWithJSON(json.RawMessage(body), files); err != nil {
			return response{}, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, w.URL()+"/api/v10"+path, bytes.NewReader(data))
	if err != nil {
		return response{}, err
	}
	request.Header.Set("Authorization", "Bot "+token)
	request.Header.Set("Content-Type", contentType)
	reply, err := w.http.Do(request)
	if err != nil {
		return response{}, err
	}
	defer func() { _ = reply.Body.Close() }()
	data, err = io.ReadAll(reply.Body)
	return response{t: w.t, status: reply.StatusCode, body: data}, err
}

func (r response) want(status, code int) response {
	r.t.Helper()
	var refusal struct{ Code int }
	if r.status >= 400 {
		must(r.t, json.Unmarshal(r.body, &refusal))
	}
	if r.status != status || refusal.Code != code {
		r.t.Fatalf("got %d %s, want %d with code %d", r.status, r.body, status, code)
	}
	return r
}

func receive[T any](w *world, events <-chan T) T {
	w.t.Helper()
	select {
	case event := <-events:
		return event
	case <-w.ctx.Done():
		w.t.Fatal("nothing arrived")
		panic("unreachable")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

func contains(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Fatalf("%q lacks %q", text, part)
	}
}

// list joins count copies of an item, replacing # with each one's number.
func list(count int, item string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", strconv.Itoa(i))
	}
	return fmt.Sprintf("[%s]", strings.Join(items, ","))
}

func letters(count int) string { return strings.Repeat("é", count) }

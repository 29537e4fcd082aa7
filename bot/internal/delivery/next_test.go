package delivery_test

import (
	"flag"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/store"
)

// requestTime is how long a request can take to reach Discord, if it ever does.
const requestTime = delivery.Lease / 2

// world is one record, its channel, and the requests between them. A message
// shows the record as its version.
type world struct {
	t        *rapid.T
	now      time.Time
	state    delivery.State
	version  int
	messages map[store.MessageID]int
	posted   int
	requests []*request
	// tokens holds the messages that a token-only board can edit.
	tokens      map[store.MessageID]bool
	mayFollowUp bool
}

// request is work that was sent. Discord applies it, and the sender then reports
// it. Either can come late, or never.
type request struct {
	work     delivery.Work
	paint    store.Board
	version  int
	sent     time.Time
	applied  bool
	reported bool
	outcome  delivery.Event
	// A paint either posts a message, or edits one.
	posts bool
	edits store.MessageID
}

func (w *world) happen(event delivery.Event) {
	before := w.state
	before.Retired = slices.Clone(before.Retired)
	board, step := delivery.Next(w.state, event, w.now)
	if !reflect.DeepEqual(w.state, before) {
		w.t.Fatalf("Next changed its argument on %T", event)
	}
	if w.state.Board = board; step != delivery.Rest {
		r := &request{work: step, paint: board, version: w.version, sent: w.now, posts: delivery.MustPost(board), edits: board.Message}
		if w.requests = append(w.requests, r); board.TokenOnly {
			w.aim(r)
		}
	}
}

func (w *world) apply(r *request) {
	if r.applied {
		return
	}
	r.applied = true
	switch _, exists := w.messages[r.edits]; {
	case r.work == delivery.Tidy:
		for _, old := range r.paint.Retired {
			if !r.paint.TokenOnly || w.tokens[old] {
				delete(w.messages, old)
			}
		}
		r.outcome = delivery.Tidied{Paint: r.paint, Deleted: r.paint.Retired, Reacted: r.paint.Message}
	case r.posts:
		w.posted++
		id := store.MessageID(strconv.Itoa(w.posted))
		w.messages[id], r.outcome = r.version, delivery.Landed{Paint: r.paint, Message: id, Fresh: true}
		if r.paint.TokenOnly {
			w.tokens[id] = w.mayFollowUp
		}
	case exists:
		w.messages[r.edits], r.outcome = r.version, delivery.Landed{Paint: r.paint, Message: r.edits}
	default:
		r.outcome = delivery.Failed{Paint: r.paint, Cause: delivery.MessageGone}
	}
}

// holdBack reports that a paint was never sent.
func (w *world) holdBack(r *request) {
	if r.applied || r.reported || r.work != delivery.Paint {
		w.t.Skip("it is no paint that could still be held back")
	}
	r.applied, r.reported = true, true
	w.happen(delivery.Failed{Paint: r.paint, Cause: delivery.Busy})
}

func (w *world) report(r *request, truly bool) {
	switch {
	case r.reported:
	case truly:
		w.apply(r)
		w.happen(r.outcome)
	case r.work == delivery.Tidy:
		w.happen(delivery.Tidied{Paint: r.paint, Failed: true})
	default:
		w.happen(delivery.Failed{Paint: r.paint})
	}
	r.reported = true
}

// pass loses the requests that are too old, as when their process has died.
func (w *world) pass(duration time.Duration) {
	w.now = w.now.Add(duration)
	w.requests = slices.DeleteFunc(w.requests, func(r *request) bool { return w.now.Sub(r.sent) > requestTime })
}

func (w *world) anyRequest() *request {
	if len(w.requests) == 0 {
		w.t.Skip("no request is under way")
	}
	return rapid.SampledFrom(w.requests).Draw(w.t, "request")
}

func (w *world) anyMessage() store.MessageID {
	id := store.MessageID(strconv.Itoa(rapid.IntRange(0, w.posted).Draw(w.t, "message")))
	if _, exists := w.messages[id]; !exists {
		w.t.Skip("the message doesn't exist")
	}
	return id
}

func (w *world) change(event delivery.Event) {
	if w.version++; rapid.Bool().Draw(w.t, "fresh") {
		w.happen(delivery.WantFresh{})
	}
	w.happen(event)
}

func (w *world) check() {
	if len(w.state.Retired) > 10 || slices.Contains(w.state.Retired, w.state.Message) {
		w.t.Fatalf("too much is to be deleted: %+v", w.state.Board)
	}
	if w.state.TokenOnly && !w.state.Undelivered.IsZero() {
		w.t.Fatalf("a token-only board holds the clocks: %+v", w.state.Board)
	}
	if shown, exists := w.messages[w.state.Message]; delivery.DueAt(w.state.Board).IsZero() && !w.state.Behind && (!exists || shown != w.version) {
		w.t.Fatalf("nothing is owed, yet version %d is shown for %d: %+v", shown, w.version, w.state.Board)
	}
}

// Whatever the order of changes, requests, failures and deaths, a board that owes
// nothing shows its record, and one gets there soon after the faults end.
func TestAMessageConvergesOnItsRecord(t *testing.T) {
	seedChecks()
	rapid.Check(t, func(t *rapid.T) {
		w := &world{t: t, now: time.Unix(1e9, 0), messages: map[store.MessageID]int{}}
		w.state = delivery.State{Replace: true, Reaction: rapid.SampledFrom([]string{"", "❗"}).Draw(t, "reaction")}
		w.change(delivery.Changed{})
		t.Repeat(w.actions())
		if w.calm(); len(w.state.Retired) > 0 {
			t.Fatalf("old messages are left: %+v", w.state.Board)
		}
	})
}

func TestAPaintThatABusyChannelHeldBackIsTriedAgainSoon(t *testing.T) {
	now := time.Unix(1e9, 0)
	begun, _ := delivery.Next(delivery.State{}, delivery.Changed{}, now)
	overlapping, _ := delivery.Next(delivery.State{Board: begun}, delivery.Changed{}, now)
	for want, paint := range map[time.Duration]store.Board{2500 * time.Millisecond: begun, delivery.Lease: overlapping} {
		board, _ := delivery.Next(delivery.State{Board: paint}, delivery.Failed{Paint: paint, Cause: delivery.Busy}, now)
		if got := delivery.DueAt(board).Sub(now); got != want {
			t.Errorf("%+v is due in %v, want %v", paint, got, want)
		}
	}
}

func seedChecks() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "3000"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			_ = f.Value.Set(value)
		}
	}
}

func (w *world) actions() map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"change":  func(*rapid.T) { w.change(delivery.Changed{}) },
		"outdate": func(*rapid.T) { w.change(delivery.Outdated{}) },
		"apply":   func(*rapid.T) { w.apply(w.anyRequest()) },
		"succeed": func(*rapid.T) { w.report(w.anyRequest(), true) },
		"finish":  func(*rapid.T) { w.finishAll() },
		"fail":    func(*rapid.T) { w.report(w.anyRequest(), false) },
		"hold":    func(*rapid.T) { w.holdBack(w.anyRequest()) },
		"wait":    func(t *rapid.T) { w.pass(time.Duration(rapid.IntRange(1, 11).Draw(t, "seconds")) * time.Second) },
		"due":     func(t *rapid.T) { w.happen(delivery.Due{MayPaint: rapid.Bool().Draw(t, "may")}) },
		"tap":     func(*rapid.T) { w.happen(delivery.TappedStale{Message: w.anyMessage()}) },
		"delete": func(*rapid.T) {
			if w.anyMessage() != w.state.Message {
				w.t.Skip("only the deletion of a known board is heard of")
			}
			delete(w.messages, w.state.Message)
			w.happen(delivery.Deleted{})
		},
		"": func(*rapid.T) { w.check() },
	}
}

// calm ends the faults, after which the board must soon owe nothing.
func (w *world) calm() {
	for range 3 {
		w.finishAll()
		w.pass(delivery.Lease)
		w.happen(delivery.Due{MayPaint: true})
	}
	w.finishAll()
	if w.check(); !delivery.DueAt(w.state.Board).IsZero() {
		w.t.Fatalf("work is still owed: %+v", w.state.Board)
	}
}

// finishAll lets every request succeed, with those that follow from them.
func (w *world) finishAll() {
	for index := 0; index < len(w.requests); index++ {
		if index > 1000 {
			w.t.Fatal("the requests never end")
		}
		w.report(w.requests[index], true)
	}
}

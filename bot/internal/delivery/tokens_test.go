package delivery_test

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/store"
)

// aim decides, as the sender does, what the tokens at hand let a request do.
func (w *world) aim(r *request) {
	switch {
	case r.work == delivery.Tidy:
	case w.tokens[r.paint.Message] && !delivery.MustPost(r.paint):
	case w.mayFollowUp:
		r.posts = true
	default:
		r.applied, r.outcome = true, delivery.Failed{Paint: r.paint, Cause: delivery.OutOfReach}
	}
}

// answerTap begins a paint that rewrites the tapped message, whose token is then at hand.
func (w *world) answerTap(message store.MessageID) {
	w.happen(delivery.Tapped{Message: message})
	w.happen(delivery.Changed{})
	*w.requests[len(w.requests)-1] = request{work: delivery.Paint, paint: w.state.Board, version: w.version, sent: w.now, edits: message}
	w.tokens[message], w.mayFollowUp = true, true
}

func (w *world) loseTokens() {
	clear(w.tokens)
	w.mayFollowUp = false
}

// Whenever its tokens come and go, a token-only board shows its record or knows that it
// doesn't, holds no clock, comes to rest with no token, and catches up at any tap.
func TestATokenOnlyBoardCatchesUpAtTheNextTap(t *testing.T) {
	seedChecks()
	rapid.Check(t, func(t *rapid.T) {
		w := &world{t: t, now: time.Unix(1e9, 0), messages: map[store.MessageID]int{}, tokens: map[store.MessageID]bool{}, mayFollowUp: true}
		w.state = delivery.State{Board: store.Board{TokenOnly: true}, Replace: true}
		w.change(delivery.Changed{})
		w.finishAll()
		actions := w.actions()
		delete(actions, "delete") // The bot hears of no deletion there.
		actions["tap"] = func(*rapid.T) { w.answerTap(w.anyMessage()) }
		actions["menu"] = func(*rapid.T) { w.mayFollowUp = true; w.change(delivery.Changed{}) }
		actions["expire"] = func(*rapid.T) { w.loseTokens() }
		t.Repeat(actions)

		w.loseTokens()
		w.calm()
		w.answerTap(w.anyMessage())
		if w.calm(); w.state.Behind || len(w.state.Retired) > 0 {
			t.Fatalf("a tap left work owed: %+v", w.state.Board)
		}
	})
}

package simulation_test

import (
	"errors"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// series starts a second game between the same people, in the same channel, as the first one ends.
type series struct {
	games   *games.Service
	failure error
}

func (s *series) Ended(tx *store.Tx, game *store.Game, _ time.Time) error {
	if _, err := s.games.Create(tx, games.Spec{Server: game.Server, Channel: game.Channel, Players: game.Players, Accepted: true, Setup: game.Match.Setup}); err != nil {
		return err
	}
	return s.failure
}

func (*series) Voided(*store.Tx, *store.Game, time.Time) error { return nil }

func TestAListenerStartsAGameInTheTransactionThatEndsAnother(t *testing.T) {
	w := newWorld(t, 1)
	w.screen.setCalm(true)
	listener := &series{games: w.games, failure: errors.New("refused")}
	w.games.Listeners = append(w.games.Listeners, listener)
	spec := games.Spec{Server: "club", Channel: "1", Players: [2]store.UserID{"a", "b"}, Accepted: true, Setup: match.Setup{Rules: engine.Classic()}}
	if err := w.store.Update(w.ctx, func(tx *store.Tx) error {
		_, err := w.games.Create(tx, spec)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	resign := func() error {
		defer w.settle()
		_, err := w.games.Type(w.ctx, games.Person{Server: "club", Channel: "1", User: "a"}, match.Action{Kind: match.Resign})
		return err
	}
	if err := resign(); !errors.Is(err, listener.failure) || !w.stored(1).Live() || len(w.screen.messages("1")) != 1 {
		t.Fatalf("a listener's failure gave %v, and should have undone everything", err)
	}
	listener.failure = nil
	if err := resign(); err != nil || w.stored(1).Live() || len(w.screen.messages("1")) != 2 {
		t.Fatalf("got %v, and the channel shows %v", err, w.screen.messages("1"))
	}
}

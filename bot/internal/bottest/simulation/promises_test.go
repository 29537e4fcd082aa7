package simulation_test

import (
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// ledger is the simple model: what the finished games should add up to.
type ledger struct {
	endings map[match.Ending]int
	tallies map[account]store.Tally
	// gains is the sum of the rating changes that each person was shown.
	gains map[store.UserID]float64
}

type account struct {
	user  store.UserID
	level match.Level
}

func (w *world) finished() (games int) {
	for _, count := range w.endings {
		games += count
	}
	return games
}

func (w *world) acknowledged() (actions int) {
	for _, table := range w.tables {
		actions += table.actions
	}
	return actions
}

func (w *world) read(read func(*store.Tx) error) {
	if err := w.store.View(w.ctx, read); err != nil {
		w.Fatal(err)
	}
}

func (w *world) stored(id store.GameID) (game *store.Game) {
	w.read(func(tx *store.Tx) (err error) {
		game, err = tx.Game(id)
		return err
	})
	return game
}

// check holds the stored game to what the people were told.
func (t *table) check() {
	if t.game == nil {
		return
	}
	game := t.stored(t.game.ID)
	m := game.Match
	var kept []string
	for _, action := range m.Actions() {
		if action.Kind.ByPlayer() && (m.Level == match.Human || action.Seat == match.Challenger) {
			kept = append(kept, describe(action))
		}
	}
	if !slices.Equal(kept, t.accepted) {
		t.Errorf("game %d holds %q, but %q were acknowledged", game.ID, kept, t.accepted)
	}
	t.checkLossOnTime(game)
	if t.game = game; !game.Live() {
		t.enter(game)
		t.game, t.unseen = nil, append(t.unseen, game.ID)
	}
}

// endTheGrace are the actions that show a player to be back after an outage, so their bank runs again.
var endTheGrace = []match.Kind{match.Give, match.Place, match.TakeBack, match.Call, match.Show, match.Undo, match.AllowUndo}

// checkLossOnTime must be called before the next outage.
func (w *world) checkLossOnTime(game *store.Game) {
	m := game.Match
	least := 5 * time.Minute
	if m.Pace().HasBanks() {
		least = match.OutageGrace
		movedSince := func(action match.Action) bool {
			return slices.Contains(endTheGrace, action.Kind) && !action.At.Before(w.upSince.Truncate(time.Millisecond))
		}
		if slices.ContainsFunc(m.Actions(), movedSince) {
			least = 0 // The bank may have been nearly empty before the outage.
		}
	}
	if m.Outcome.Ending == match.OutOfTime && m.Changed().Sub(w.upSince) < least-time.Millisecond && !m.Changed().Before(w.upSince) {
		w.Errorf("game %d was lost on time only %v after an outage: %v", game.ID, m.Changed().Sub(w.upSince), m.Actions())
	}
}

func (t *table) checkBoards() {
	if t.game != nil {
		t.unseen = append(t.unseen, t.game.ID)
	}
	messages := t.screen.messages(t.people[0].Channel)
	for _, id := range t.unseen {
		game := t.stored(id)
		if shown, want := messages[game.Board.Message], draw(game).Content; shown != want {
			t.Errorf("a board shows %q for %q: %+v", shown, want, game.Board)
		}
		if game.Match.ComputersTurn() {
			t.Errorf("the computer is stuck in game %d", id)
		}
		if !game.Live() {
			t.screen.delete(game.Channel, game.Board.Message)
		}
	}
	t.unseen = nil
}

func (l *ledger) enter(game *store.Game) {
	if l.endings == nil {
		*l = ledger{map[match.Ending]int{}, map[account]store.Tally{}, map[store.UserID]float64{}}
	}
	m := game.Match
	l.endings[m.Outcome.Ending]++
	for seat, user := range game.Players {
		tally := l.tallies[account{user, m.Level}]
		switch {
		case user == "", m.Level == match.Human && (m.Rules.Traits != engine.AllTraits || m.Pace() == match.Untimed):
		case m.Outcome.Drawn():
			tally.Draws++
		case m.Outcome.Decisive() && m.Outcome.Winner == match.Seat(seat):
			tally.Wins++
		case m.Outcome.Decisive():
			tally.Losses++
		}
		l.tallies[account{user, m.Level}] = tally
		if game.Ratings != nil {
			l.gains[user] += game.Ratings[seat].After - game.Ratings[seat].Before
		}
	}
}

// checkStandings finds a result that was counted twice, or not at all.
func (w *world) checkStandings() {
	w.read(func(tx *store.Tx) error {
		for who, want := range w.tallies {
			player, err := tx.Player("club", who.user)
			if err != nil {
				return err
			}
			got := player.Computer[who.level]
			if who.level == match.Human {
				got = player.Rated
			}
			if drift := player.Rating.Value - 1500 - w.gains[who.user]; got != want || drift*drift > 1e-6 {
				w.Errorf("%+v has %+v, want %+v; the rating is off by %f", who, got, want, drift)
			}
		}
		return nil
	})
}

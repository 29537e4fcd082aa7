package match_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/review"
)

// Matches from random positions are played at random, with undoing, and checked at each step.
func TestAMatchFromAPositionIsStoredUndoneAndReviewed(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		start := engine.Start(engine.Rules{Squares: random.IntN(2) == 0, Traits: engine.AllTraits})
		for range random.IntN(32) {
			start = afterRandomMove(start, random)
		}
		setup := match.Setup{AutoClaims: random.IntN(2) == 0, Starter: match.Seat(random.IntN(2)), ClaimWindow: time.Minute}.WithStart(start)
		m, err := match.New(setup).Apply(match.Action{Kind: match.Accept, Seat: match.Opponent, Level: match.Easy}, time.Time{})
		if _, holding := start.Hand(); err != nil || m.Position != start || !m.Assisted || (m.Mover == setup.Starter) == holding {
			t.Fatalf("the match from %v begins as %+v (%v)", start, m, err)
		}
		for m.Playing() {
			action := match.Action{Kind: match.Pass, Seat: m.Mover}
			switch {
			case random.IntN(8) == 0:
				action = match.Action{Kind: match.Undo}
			case m.Phase == match.Giving:
				action.Kind, action.Piece = match.Give, m.Position.Pool().Pick(random)
			case m.Phase == match.Placing:
				action.Kind, action.Cell = match.Place, m.Position.Free().Pick(random)
			}
			_, moved := m.BeforeLastTurn(match.Challenger)
			if m, err = m.Apply(action, time.Time{}); (err == nil) != (moved || action.Kind != match.Undo) {
				t.Fatalf("%v in %v, from %v, gives %v", action.Kind, m.Position, start, err)
			}
			requireStoredAndReviewed(t, m, start)
		}
	}
}

func afterRandomMove(position engine.Position, random *rand.Rand) engine.Position {
	if placed, err := position.Place(position.Free().Pick(random)); err == nil {
		return placed
	}
	given, _ := position.Give(position.Pool().Pick(random))
	return given
}

func requireStoredAndReviewed(t *testing.T, m match.Match, start engine.Position) {
	t.Helper()
	var read match.Match
	data, _ := json.Marshal(m)
	if err := json.Unmarshal(data, &read); err != nil || !reflect.DeepEqual(read, m) {
		t.Fatalf("%s reads as another match (%v)", data, err)
	}
	line := review.Of(m).String()
	game, err := review.Parse(line)
	if err != nil || game.String() != line || (len(game.Moves) == 0) != (len(m.Moves()) == 0) {
		t.Fatalf("%s reads as %v (%v)", line, game, err)
	}
	if moves := game.Moves; len(moves) > 0 && (moves[0].From != start || moves[len(moves)-1].To != m.Position) {
		t.Fatalf("%s doesn't lead from %v to %v", line, start, m.Position)
	}
}

func TestAStoredStartMustBePlayable(t *testing.T) {
	for _, start := range []string{"0123456789abcdef - lines:f", "0............... - squares:f", "00.............. - lines:f"} {
		data := strings.Replace(`{"version":2,"rules":"lines:f","start":"?","claimWindow":"30s"}`, "?", start, 1)
		if err := json.Unmarshal([]byte(data), new(match.Match)); err == nil {
			t.Errorf("a match starts from %s", start)
		}
	}
}

package match_test

import (
	"encoding/json"
	"errors"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

func TestUndoWalksBackToTheFirstChoiceAndIsStored(t *testing.T) {
	for starter, want := range map[match.Seat][]string{
		match.Challenger: {"0............... 1 lines:f", "................ - lines:f"},
		match.Opponent:   {"01.............. 2 lines:f", "................ 0 lines:f"},
	} {
		m := match.New(match.Setup{Rules: engine.Classic(), Starter: starter, Created: time.Unix(0, 0)})
		apply := func(action match.Action) (err error) {
			m, err = m.Apply(action, time.Unix(1, 0))
			return err
		}
		err := apply(match.Action{Kind: match.Accept, Seat: match.Opponent, Level: match.Easy})
		for index := range 3 {
			err = errors.Join(err, apply(match.Action{Kind: match.Give, Seat: m.Mover, Piece: engine.Piece(index)}))
			err = errors.Join(err, apply(match.Action{Kind: match.Place, Seat: m.Mover, Cell: engine.Cell(index)}))
		}
		for _, position := range want {
			step := m.Step
			err = errors.Join(err, apply(match.Action{Kind: match.Undo}))
			if err != nil || m.Position.String() != position || m.Mover != match.Challenger || m.Step <= step || !m.Assisted {
				t.Fatalf("starter %d: got %v for seat %d at step %d (%v), want %s", starter, m.Position, m.Mover, m.Step, err, position)
			}
		}
		if err := apply(match.Action{Kind: match.Undo}); !errors.Is(err, match.ErrNoUndo) {
			t.Errorf("with nothing to undo: %v", err)
		}

		var again match.Match
		data, _ := json.Marshal(m)
		if err := json.Unmarshal(data, &again); err != nil || again.Position != m.Position || !again.Assisted {
			t.Errorf("%s was read as %v (%v)", data, again.Position, err)
		}
	}
}

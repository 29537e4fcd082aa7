package match

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine"
)

func TestAReplayKeepsItsRevisionAndARematchGetsTheLatest(t *testing.T) {
	now := time.Unix(1, 0)
	// Any revision but the latest will do, and this one exists even while there is only one.
	old, _ := newUnder(nextRevision, Setup{Rules: engine.Classic()}).Apply(Action{Kind: Accept, Seat: Opponent}, now)
	old, _ = old.Apply(Action{Kind: Give}, now)

	replay := New(old.Setup)
	for _, action := range old.Actions() {
		replay, _ = replay.Apply(action, action.At)
	}
	rematch, _ := New(old.Setup).Apply(Action{Kind: Accept, Seat: Opponent}, now)
	if old.revision != nextRevision || replay.revision != nextRevision || rematch.revision != latestRevision {
		t.Errorf("the match has revision %d, its replay %d and its rematch %d", old.revision, replay.revision, rematch.revision)
	}
	if late, _ := rematch.Apply(old.Actions()[1], now); late.Phase != Placing || late.revision != latestRevision {
		t.Errorf("a match under way went to phase %d and revision %d", late.Phase, late.revision)
	}

	written, err := json.Marshal(old)
	if err != nil {
		t.Fatal(err)
	}
	// A later release may also store a field in another way.
	for _, text := range []string{string(written), strings.Replace(string(written), `"lines:f"`, `[]`, 1)} {
		if err := json.Unmarshal([]byte(text), new(Match)); !errors.Is(err, ErrNewer) {
			t.Errorf("%s is read with %v", text, err)
		}
	}
}

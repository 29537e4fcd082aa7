package match_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
)

var refereed = []match.Kind{match.Give, match.Place, match.TakeBack, match.Call, match.Show, match.Pass}

// change is an attempted action or, if that has no Kind, a tick or an outage.
type change struct {
	before, after match.Match
	action        match.Action
	err           error
	now           time.Time
}

func randomSetup(random *rand.Rand) match.Setup {
	return match.Setup{
		Rules:       engine.Rules{Squares: random.IntN(2) == 0, Traits: engine.Traits(1 + random.IntN(15))},
		AutoClaims:  random.IntN(5) == 0,
		Coach:       random.IntN(5) == 0,
		ClaimWindow: 30 * time.Second, Starter: match.Seat(random.IntN(2)), Created: start,
	}.WithPace(match.Paces()[random.IntN(len(match.Paces()))])
}

func randomAction(random *rand.Rand, m match.Match) match.Action {
	action := match.Action{Kind: refereed[random.IntN(len(refereed))], Seat: m.Mover}
	switch roll := random.IntN(200); {
	case m.Phase == match.Challenged && roll < 150:
		action.Kind, action.Level = match.Accept, []match.Level{match.Human, match.Human, match.Easy}[roll%3]
	case roll == 0:
		rare := []match.Kind{match.Decline, match.Cancel, match.Resign, match.OfferDraw, match.AcceptDraw, match.DeclineDraw, match.Abort, "dance"}
		action.Kind = rare[random.IntN(len(rare))]
	case roll < 60:
		action.Kind = match.Give
	case roll < 120:
		action.Kind = match.Place
	}
	if random.IntN(8) == 0 {
		action.Seat = m.Mover.Other()
	}
	switch action.Kind {
	case match.Give:
		action.Piece = mostlyFrom(random, slices.Collect(m.Position.Pool().All()), 16)
	case match.Place:
		action.Cell = mostlyFrom(random, slices.Collect(m.Position.Free().All()), 16)
	case match.Show:
		action.Pattern = mostlyFrom(random, m.Callable(), 20)
	default:
	}
	return action
}

func mostlyFrom[T ~uint8](random *rand.Rand, legal []T, limit int) T {
	if len(legal) == 0 || random.IntN(4) == 0 {
		return T(random.IntN(limit))
	}
	return legal[random.IntN(len(legal))]
}

// eachChange plays random matches to their end, with ticks and outages.
func eachChange(matches uint64, visit func(change)) {
	for seed := range matches {
		random := rand.New(rand.NewPCG(seed, 0))
		m, now := match.New(randomSetup(random)), start
		for m.Phase != match.Over {
			now = now.Add(time.Duration(random.Int64N(int64(3 * time.Second))))
			c := change{before: m}
			switch roll := random.IntN(100); {
			case roll < 2 || roll < 15 && (m.Phase == match.Showing || !m.WindowEnds.IsZero()):
				now, _ = m.Due()
				c.after = m.Tick(now)
			case roll == 99:
				now = now.Add(time.Duration(random.Int64N(int64(time.Hour))))
				c.after = m.AfterOutage(now, random.IntN(2) == 0)
			default:
				c.action = randomAction(random, m)
				c.after, c.err = m.Apply(c.action, now)
			}
			c.now = now
			visit(c)
			m = c.after
		}
	}
}

func stored(t *testing.T, m match.Match) []byte {
	t.Helper()
	data, err := json.Marshal(m)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func reloaded(t *testing.T, m match.Match) (loaded match.Match) {
	t.Helper()
	if err := json.Unmarshal(stored(t, m), &loaded); err != nil {
		t.Fatalf("%s: %v", stored(t, m), err)
	}
	return loaded
}

func TestARefusedActionChangesNothing(t *testing.T) {
	eachChange(200, func(c change) {
		if c.err != nil && !reflect.DeepEqual(c.before, c.after) {
			t.Fatalf("%s: changed by the refused %+v", stored(t, c.before), c.action)
		}
	})
}

func TestAMatchSurvivesJSON(t *testing.T) {
	eachChange(80, func(c change) {
		if c.err == nil && !reflect.DeepEqual(c.after, reloaded(t, c.after)) {
			t.Fatalf("%s: differs once reloaded", stored(t, c.after))
		}
	})
}

func TestApplyLeavesItsReceiverAndEarlierResultsAlone(t *testing.T) {
	eachChange(40, func(c change) {
		actions := c.after.Actions()
		_, _ = c.before.Apply(match.Action{Kind: match.Drop}, c.now)
		if !slices.Equal(actions, c.after.Actions()) || !reflect.DeepEqual(c.before, reloaded(t, c.before)) {
			t.Fatalf("%s: mutated by %+v", stored(t, c.before), c.action)
		}
	})
}

func TestStepNeverFallsAndRisesWithEveryMove(t *testing.T) {
	eachChange(300, func(c change) {
		moved := c.after.Position != c.before.Position || c.after.Phase != c.before.Phase || c.after.Mover != c.before.Mover
		if c.after.Step < c.before.Step || moved && c.after.Step == c.before.Step {
			t.Fatalf("%s: step went from %d to %d", stored(t, c.after), c.before.Step, c.after.Step)
		}
	})
}

func TestTicksAloneEndAnyMatch(t *testing.T) {
	eachChange(60, func(c change) {
		m := c.after
		for ticks := 0; m.Phase != match.Over; ticks++ {
			due, pending := m.Due()
			early, next := m.Tick(due.Add(-time.Nanosecond)), m.Tick(due)
			if done := len(m.Actions()); !pending || len(early.Actions()) != done || len(next.Actions()) == done || ticks > 8 {
				t.Fatalf("%s: tick %d, due at %v, is early or makes no progress", stored(t, m), ticks, due)
			}
			m = next
		}
		if _, pending := m.Due(); pending {
			t.Fatalf("%s: over, yet still due", stored(t, m))
		}
	})
}

func TestMovesAndCallsAgreeWithTheNaiveModel(t *testing.T) {
	var referee *model
	endings := map[match.Ending]int{}
	eachChange(2000, func(c change) {
		if !c.before.Playing() {
			referee = newModel(c.before.Setup)
			return
		}
		if slices.Contains(refereed, c.action.Kind) && referee.allows(c.action) != (c.err == nil) {
			t.Fatalf("%s: %+v gives %v, against the model", stored(t, c.before), c.action, c.err)
		}
		got := c.after.Outcome
		endings[got.Ending]++
		if c.err != nil || got.Ending == match.Interrupted || got.Ending == match.Dropped {
			return
		}
		for _, action := range c.after.Actions()[len(c.before.Actions()):] {
			referee.follow(action)
		}
		if !got.ByQuarto() && got.Ending != match.FullBoard {
			got = match.Outcome{}
		}
		if got != referee.outcome || c.after.WrongCalls != referee.wrong || c.after.Mover != referee.mover {
			t.Fatalf("%s: the outcome is %+v, and the model is %+v", stored(t, c.after), got, referee)
		}
	})
	for _, ending := range []match.Ending{match.Quarto, match.Stolen, match.FullBoard, match.OutOfTime} {
		if endings[ending] < 10 {
			t.Errorf("too few random matches end in %q: %v", ending, endings)
		}
	}
}

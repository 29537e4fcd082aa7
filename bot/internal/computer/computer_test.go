package computer_test

import (
	"cmp"
	"math/rand/v2"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/computer"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/solver"
)

// Tests watch the opponent's seat.
const watched = match.Opponent

var search = solver.New(solver.Options{Threads: 1})

func mindOf(random *rand.Rand) computer.Mind { return computer.Mind{Solver: search, Random: random} }

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func apply(t testing.TB, m match.Match, action match.Action) match.Match {
	t.Helper()
	next, err := m.Apply(action, m.Changed())
	if err != nil {
		t.Fatalf("%v: %+v: %v", m.Position, action, err)
	}
	return next
}

func accepted(t testing.TB, setup match.Setup) match.Match {
	return apply(t, match.New(setup), match.Action{Kind: match.Accept, Seat: watched})
}

// variant runs through every rule set, with calls and then without.
func variant(game int) match.Setup {
	return match.Setup{
		Rules:      engine.Rules{Squares: game%2 == 1, Traits: engine.Traits(game%15 + 1)},
		AutoClaims: game/30%2 == 1, Starter: match.Seat(game / 2 % 2),
	}
}

// finish plays m out, and shows watch each action of the watched seat.
func finish(t *testing.T, m match.Match, seed int, levels [2]match.Level, watch func(match.Match, match.Action)) match.Match {
	random := seeded(seed)
	for m.Playing() {
		mover := m.Mover
		actions, err := mindOf(random).Turn(t.Context(), m, levels[mover])
		if err != nil {
			t.Fatalf("%v: %v", m.Position, err)
		}
		for _, action := range actions {
			if mover == watched && watch != nil {
				watch(m, action)
			}
			m = apply(t, m, action)
		}
		if m.Playing() && m.Mover == mover {
			t.Fatalf("%v: %v leaves the turn unfinished", m.Position, actions)
		}
	}
	return m
}

// blunder names what a careful player would not have done, if anything.
func blunder(m match.Match, action match.Action) string {
	last, _ := m.Last()
	hand, _ := m.Position.Hand()
	winning, safe := m.Position.WinningCells(hand), m.Position.SafeGifts()
	overlooked := m.MayCall() && len(m.Position.QuartosThrough(last)) > 0 && action.Kind != match.Show
	switch {
	case overlooked && m.Stealing():
		return "misses a steal"
	case overlooked:
		return "overlooks its Quarto"
	case action.Kind == match.Place && winning != 0 && !winning.Has(action.Cell):
		return "misses a winning cell"
	case action.Kind == match.Give && safe != 0 && !safe.Has(action.Piece):
		return "hands over a win"
	}
	return ""
}

func TestTheLowerLevelsPlayEveryVariantToTheEnd(t *testing.T) {
	for _, level := range []match.Level{match.Easy, match.Medium, match.Hard} {
		for game := range 60 {
			m := finish(t, accepted(t, variant(game)), game, [2]match.Level{match.Easy, level}, nil)
			if !m.Outcome.ByQuarto() && m.Outcome.Ending != match.FullBoard || m.WrongCalls != [2]int{} {
				t.Errorf("%s, %v: %+v after the wrong calls %v", level, m.Position, m.Outcome, m.WrongCalls)
			}
		}
	}
}

func TestMediumNeverBlunders(t *testing.T) {
	for game := range 600 {
		finish(t, accepted(t, variant(game)), game, [2]match.Level{match.Easy, match.Medium}, func(m match.Match, action match.Action) {
			if fault := blunder(m, action); fault != "" {
				t.Fatalf("%v: medium %s", m.Position, fault)
			}
		})
	}
}

func TestTheLevelsAboveEasyStealAMissedQuarto(t *testing.T) {
	m := accepted(t, match.Setup{Rules: engine.Classic()})
	for index := range 4 {
		m = apply(t, m, match.Action{Kind: match.Give, Seat: m.Mover, Piece: engine.Piece(index)})
		m = apply(t, m, match.Action{Kind: match.Place, Seat: m.Mover, Cell: engine.Cell(index)})
	}
	m = apply(t, m, match.Action{Kind: match.Give, Seat: m.Mover, Piece: engine.Tall})
	for _, level := range match.Levels()[1:] {
		for seed := range 20 {
			if got := finish(t, m, seed, [2]match.Level{match.Easy, level}, nil).Outcome; got.Ending != match.Stolen || got.Winner != watched {
				t.Fatalf("%s: %+v", level, got)
			}
		}
	}
}

func TestEasyBlundersButStillWinsAtTimes(t *testing.T) {
	const games = 400
	blunders := map[string]int{}
	var wins [2]int
	for game := range games {
		setup := match.Setup{Rules: engine.Classic(), Starter: match.Seat(game % 2)}
		m := finish(t, accepted(t, setup), game, [2]match.Level{match.Easy, match.Easy}, func(m match.Match, action match.Action) {
			blunders[blunder(m, action)]++
		})
		if m.Outcome.Decisive() {
			wins[m.Outcome.Winner]++
		}
	}
	if blunders["hands over a win"] < games/4 || blunders["overlooks its Quarto"] < games/20 || wins[watched] < games/4 {
		t.Errorf("in %d games: blunders %v, wins %v", games, blunders, wins)
	}
}

// novice takes a win that it is handed, and otherwise plays at random.
func novice(m match.Match, random *rand.Rand) match.Action {
	if last, _ := m.Last(); m.MayCall() && !m.Stealing() && len(m.Position.QuartosThrough(last)) > 0 {
		return match.Action{Kind: match.Show, Pattern: m.Position.QuartosThrough(last)[0]}
	}
	hand, _ := m.Position.Hand()
	switch m.Phase {
	case match.Placing:
		return match.Action{Kind: match.Place, Cell: cmp.Or(m.Position.WinningCells(hand), m.Position.Free()).Pick(random)}
	case match.Giving:
		return match.Action{Kind: match.Give, Piece: m.Position.Pool().Pick(random)}
	default:
		return match.Action{Kind: match.Pass}
	}
}

func TestANoviceOftenBeatsEasy(t *testing.T) {
	random, wins := rand.New(rand.NewPCG(1, 0)), 0
	for game := range 400 {
		m := accepted(t, match.Setup{Rules: engine.Classic(), Starter: match.Seat(game % 2)})
		for m.Playing() {
			if m.Mover != watched {
				m = apply(t, m, novice(m, random))
				continue
			}
			actions, err := mindOf(random).Turn(t.Context(), m, match.Easy)
			if err != nil {
				t.Fatal(err)
			}
			for _, action := range actions {
				m = apply(t, m, action)
			}
		}
		if m.Outcome.Decisive() && m.Outcome.Winner != watched {
			wins++
		}
	}
	if wins < 160 {
		t.Errorf("the novice wins %d games of 400, want 160 or more", wins)
	}
}

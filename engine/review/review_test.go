package review_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/review"
	"github.com/quarto-bot/quartobot/engine/solver"
)

var search = solver.New(solver.Options{MemoryMB: 8, Threads: 1})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func judged(t *testing.T, r review.Review) review.Review {
	t.Helper()
	for !r.Done() {
		r = must(r.Next(t.Context(), search))
	}
	return r
}

// carelessMatch plays at random, with every action that changes which moves stand.
func carelessMatch(random *rand.Rand) match.Match {
	rules := engine.Rules{Squares: random.IntN(3) == 0, Traits: []engine.Traits{1, 3, 12}[random.IntN(3)]}
	m := match.New(match.Setup{Rules: rules, AutoClaims: random.IntN(4) == 0, Starter: match.Seat(random.IntN(2)), ClaimWindow: time.Minute})
	m = must(m.Apply(match.Action{Kind: match.Accept, Seat: match.Opponent, Level: match.Easy}, m.Created))
	kinds := slices.Concat(slices.Repeat([]match.Kind{match.Give, match.Place, match.Pass}, 40), slices.Repeat([]match.Kind{match.Show}, 14),
		[]match.Kind{match.TakeBack, match.TakeBack, match.Undo, match.Undo, match.Resign})
	for m.Playing() {
		action := match.Action{Kind: kinds[random.IntN(len(kinds))], Seat: m.Mover}
		switch callable := m.Callable(); {
		case action.Kind == match.Give && m.Position.Pool() != 0:
			action.Piece = m.Position.Pool().Pick(random)
		case action.Kind == match.Place && m.Position.Free() != 0:
			action.Cell = m.Position.Free().Pick(random)
		case len(callable) > 0:
			action.Pattern = callable[random.IntN(len(callable))]
		}
		m, _ = m.Apply(action, m.Created)
	}
	return m
}

// worth asks the solver afresh about the mover's choice that led to position.
func worth(t *testing.T, position engine.Position) solver.Result {
	t.Helper()
	result := must(search.Solve(t.Context(), position)).Result
	if _, given := position.Hand(); given {
		return -result
	}
	return result
}

func checkChoice(t *testing.T, move review.Move) {
	t.Helper()
	hand, _ := move.From.Hand()
	want := review.Verdict{Before: must(search.Solve(t.Context(), move.From)).Result, After: worth(t, move.To)}
	switch winning := move.From.WinningCells(hand); {
	case move.Kind == review.Placement && winning.Has(move.Last):
		want.After = solver.Win
	case move.Kind == review.Placement && winning != 0:
		want.Cells = winning
	case want.Before == want.After:
	case move.Kind == review.Placement:
		for cell := range move.From.Free().All() {
			if worth(t, must(move.From.Place(cell))) == want.Before {
				want.Cells |= engine.SetOf(cell)
			}
		}
	default:
		for piece := range move.From.Pool().All() {
			if worth(t, must(move.From.Give(piece))) == want.Before {
				want.Pieces |= engine.SetOf(piece)
			}
		}
	}
	if *move.Verdict != want {
		t.Errorf("from %v to %v: got %+v, want %+v", move.From, move.To, *move.Verdict, want)
	}
}

func TestPlayedGamesGetTheSolversVerdictsAndTheSameFromTheirNotation(t *testing.T) {
	random, games := rand.New(rand.NewPCG(1, 2)), 150
	if testing.Short() {
		games = 10
	}
	for range games {
		m := carelessMatch(random)
		r := judged(t, review.Of(m))
		read := judged(t, must(review.Parse(r.String())))
		if len(read.Moves) != len(r.Moves) {
			t.Fatalf("%v is read as %v", r, read)
		}
		for i, move := range r.Moves {
			if move.Kind == review.Gift || move.Kind == review.Placement {
				checkChoice(t, move)
			}
			if move.Seat ^= m.Starter; !reflect.DeepEqual(move, read.Moves[i]) {
				t.Errorf("%v: %+v is read as %+v", r, move, read.Moves[i])
			}
		}
		if last := len(r.Moves) - 1; last >= 0 && r.Moves[last].To != m.Position {
			t.Errorf("%v doesn't end on %v", r, m.Position)
		}
		if i, _ := r.Deciding(); i >= 0 && m.Outcome.Decisive() && r.Moves[i].Seat == m.Outcome.Winner {
			t.Errorf("%v is decided by a mistake of its winner", r)
		}
	}
}

// lastIsQuarto fills the board, and only its last piece makes a Quarto.
const lastIsQuarto = "lines:1 0a1 2b1 4c1 1d1 6a2 3b2 8c2 5d2 7a3 ab3 9c3 bd3 ca4 db4 ec4 fd4"

func TestMissedCallsAndSteals(t *testing.T) {
	const quarto = "lines:1 0a1 2b1 4c1 6d1"
	for line, want := range map[string]string{
		quarto + " quarto":       "",
		quarto + " 0-1":          "",
		quarto + " 1 stolen":     "call:loss*",
		quarto + " 1a2":          "call:loss steal:draw",
		quarto + "+ 1a2":         "call:draw",
		lastIsQuarto + " quarto": "",
		lastIsQuarto + " stolen": "call:loss*",
		lastIsQuarto + " draw":   "call:loss steal:draw*",
		lastIsQuarto + "+ draw":  "call:draw*",
	} {
		r := judged(t, must(review.Parse(line)))
		deciding, _ := r.Deciding()
		var got []string
		for i, move := range r.Moves {
			name := map[review.Kind]string{review.MissedCall: "call:", review.MissedSteal: "steal:"}[move.Kind]
			if name == "" {
				continue
			}
			if name += move.Verdict.After.String(); i == deciding {
				name += "*"
			}
			got = append(got, name)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestAnInterruptedSearchGuessesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r, err := must(review.Parse("lines:3 0a1 1b1 2c2 draw")).Next(ctx, search)
	if _, known := r.Deciding(); known || !errors.Is(err, context.Canceled) || r.Moves[len(r.Moves)-1].Verdict != nil {
		t.Errorf("got %+v and %v", r.Moves, err)
	}
}

func TestABadLineIsExplained(t *testing.T) {
	for line, want := range map[string]string{
		"":                               "empty",
		"0a1 1b1":                        "not a rule set",
		"lines:f 0a1 1e5":                `turn 2: "1e5" is not a move`,
		"lines:f 0a1 0b1":                "turn 2, 0b1: that piece is not in the pool",
		"lines:f 0a1 1a1":                "turn 2, 1a1: that cell is not free",
		"lines:f 0 1a1":                  "must be placed first",
		"lines:f quarto":                 "makes none",
		"lines:f 0a1 1b1 2c1 3d1 stolen": "no Quarto to steal",
	} {
		if _, err := review.Parse(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", line, err, want)
		}
	}
}

func FuzzALineThatIsReadIsWrittenBackAlike(f *testing.F) {
	f.Add(lastIsQuarto + "+ draw")
	f.Add("SQUARES:3 0a1 1 1-0")
	f.Fuzz(func(t *testing.T, line string) {
		r, err := review.Parse(line)
		if want := strings.Join(strings.Fields(strings.ToLower(line)), " "); err == nil && r.String() != want {
			t.Errorf("%q is written back as %q", line, r)
		}
	})
}

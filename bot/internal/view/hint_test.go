package view_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/solver"
	"github.com/quarto-bot/quartobot/store"
)

// played returns a game after actions such as "0 give a, 1 place b2".
func played(t *testing.T, setup match.Setup, actions string) *store.Game {
	t.Helper()
	m := match.New(setup)
	for text := range strings.SplitSeq("1 accept, "+actions, ", ") {
		kind, argument, _ := strings.Cut(text[2:], " ")
		action, err := match.ParseAction(match.Kind(kind), argument)
		if action.Seat = match.Seat(text[0] - '0'); err == nil {
			m, err = m.Apply(action, setup.Created)
		}
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return &store.Game{Match: m}
}

func TestAHintSaysToCallTheQuartoThatItMakes(t *testing.T) {
	const threeInARow = "0 give 0, 1 place a1, 1 give 1, 0 place b1, 0 give 2, 1 place c1, 1 give 3"
	hint := games.Hint{Solution: solver.Solution{Cell: 3, HasCell: true}}
	for auto, want := range map[bool]string{false: "**d1**, then tap **Quarto!**", true: "**d1**."} {
		game := played(t, match.Setup{Rules: engine.Classic(), AutoClaims: auto}, threeInARow)
		if got := (view.View{Language: i18n.For("en")}).Hint(game, hint).Content; !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

func TestAHintTellsSomeoneWhoCantStealWhyToPass(t *testing.T) {
	// Column d is a Quarto, which seat 0 makes with the last piece and passes.
	var actions []string
	for index, piece := range "78bed096a1c25f43" {
		actions = append(actions, fmt.Sprintf("%d give %c, %d place %s", index%2, piece, 1-index%2, engine.Cell(index)))
	}
	game := played(t, match.Setup{Rules: engine.Classic()}, strings.Join(actions, ", ")+", 0 pass")
	game.Match.WrongCalls[match.Opponent] = match.MaxWrongCalls
	if got := (view.View{Language: i18n.For("en")}).Hint(game, games.Hint{}).Content; !strings.Contains(got, "can no longer steal") {
		t.Errorf("got:\n%s", got)
	}
}

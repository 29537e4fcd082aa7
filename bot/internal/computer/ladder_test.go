package computer_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/computer"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/solver"
)

var ladderGames = flag.Int("games", 0, "play this many games a pair in the ladder")

// atRandom places and gives at random, but calls the Quartos that it makes.
const atRandom match.Level = "random"

func randomAction(m match.Match, random *rand.Rand) match.Action {
	action := match.Action{Kind: match.Pass, Seat: m.Mover}
	last, _ := m.Last()
	switch quartos := m.Position.QuartosThrough(last); {
	case len(quartos) > 0 && m.MayCall() && !m.Stealing():
		action.Kind, action.Pattern = match.Show, quartos[0]
	case m.Phase == match.Placing:
		action.Kind, action.Cell = match.Place, m.Position.Free().Pick(random)
	case m.Phase == match.Giving:
		action.Kind, action.Piece = match.Give, m.Position.Pool().Pick(random)
	}
	return action
}

type tally struct{ wins, draws, losses int }

// duel plays classic games with alternating starters, and tallies them for the
// second level.
func duel(t *testing.T, levels [2]match.Level, games int) (result tally) {
	// A table of its own keeps the games the same, whatever ran before.
	mind := computer.Mind{Solver: solver.New(solver.Options{Threads: 1}), Random: seeded(1)}
	for game := range games {
		m := accepted(t, match.Setup{Rules: engine.Classic(), Starter: match.Seat(game % 2)})
		for m.Playing() {
			if level := levels[m.Mover]; level == atRandom {
				m = apply(t, m, randomAction(m, mind.Random))
			} else {
				m = afterTurn(t, mind, m, level)
			}
		}
		switch {
		case !m.Outcome.Decisive():
			result.draws++
		case m.Outcome.Winner == watched:
			result.wins++
		default:
			result.losses++
		}
	}
	return result
}

func TestTheLevelsFormALadder(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	levels := append([]match.Level{atRandom}, match.Levels()...)
	for rung, upper := range levels[1:] {
		games, row := *ladderGames, []string{string(upper)}
		lowers := levels[:rung+1]
		if games == 0 {
			games, lowers = map[bool]int{false: 200, true: 16}[upper == match.Perfect], lowers[rung:]
		}
		for _, lower := range lowers {
			result := duel(t, [2]match.Level{lower, upper}, games)
			row = append(row, fmt.Sprintf("%s %d–%d–%d", lower, result.wins, result.draws, result.losses))
			if result.wins-result.losses < games/10 || upper == match.Perfect && result.losses > 0 {
				t.Errorf("%s against %s: %+v", upper, lower, result)
			}
		}
		t.Log(strings.Join(row, " | "))
	}
}

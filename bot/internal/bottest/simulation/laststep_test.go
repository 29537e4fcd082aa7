package simulation_test

import (
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/tournament"
	"github.com/quarto-bot/quartobot/bot/internal/tournament/scoring"
	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/store"
)

// A transcript can't see a tournament between a round's last result and the step that follows it.
func TestOnlyASwissWithARoundLeftTakesABreak(t *testing.T) {
	for rounds, wantBreak := range map[int]bool{1: false, 2: true} {
		c := &club{world: newWorld(t, 1), happened: map[string]int{}}
		ref, plan := tournament.Ref{Server: clubServer, ID: 1}, store.TournamentPlan{Format: "swiss", Rounds: rounds, Traits: engine.AllTraits}
		_, err := c.tournaments.Create(c.ctx, games.Person{Server: clubServer, Channel: "1"}, plan, c.clock.Now().Add(day), false)
		c.must(err)
		for range 2 {
			c.must(errorOf(c.tournaments.Join(c.ctx, c.newMember(), ref.ID)))
		}
		c.must(errorOf(c.tournaments.Start(c.ctx, ref)))
		c.settle()
		swiss, err := c.tournaments.SetResult(c.ctx, ref, tournament.Organiser{}, 0, scoring.Draw)
		if c.must(err); swiss.Deadline.IsZero() == wantBreak {
			t.Errorf("after round 1 of %d, the next is at %v", rounds, swiss.Deadline)
		}
	}
}

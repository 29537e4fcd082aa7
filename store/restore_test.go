package store_test

import (
	"testing"

	"github.com/quarto-bot/quartobot/engine"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

func TestSkippedIDsGoToNoGameAndNoTournament(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d database) {
		check(t, d.save(challenge("1", "10", "11")))
		check(t, d.Update(t.Context(), func(tx *store.Tx) error { return tx.SkipIDs(1000) }))

		game := challenge("2", "10", "11")
		check(t, d.save(game))
		tournament := &store.Tournament{TournamentPlan: store.TournamentPlan{
			Server: server, Channel: "1", Format: "swiss", Traits: engine.AllTraits, Pace: match.Live,
		}}
		check(t, d.Update(t.Context(), func(tx *store.Tx) error { return tx.SaveTournament(tournament) }))
		if game.ID != 1002 || tournament.ID != 1001 {
			t.Errorf("want game 1002 and tournament 1001, got %d and %d", game.ID, tournament.ID)
		}
	})
}

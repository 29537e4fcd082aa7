package store_test

import (
	"slices"
	"testing"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
	"github.com/quarto-bot/quartobot/store"
)

const server store.ServerID = "7"

func rated(user store.UserID, value, deviation float64) *store.Player {
	return &store.Player{Server: server, User: user, Rating: rating.Rating{Value: value, Deviation: deviation, Volatility: 0.06}, Rated: store.Tally{Wins: 1}}
}

func (d database) savePlayers(players ...*store.Player) {
	for _, player := range players {
		check(d.t, d.Update(d.t.Context(), func(tx *store.Tx) error { return tx.SavePlayer(player) }))
	}
}

func (d database) wantRanking(table store.Table, limit int, want ...store.UserID) {
	d.t.Helper()
	d.view(func(tx *store.Tx) {
		if got, err := tx.Ranking(server, table, limit); err != nil || !slices.Equal(got, want) {
			d.t.Errorf("by %s: %v, %v; want %v", table, got, err, want)
		}
	})
}

func TestRatingsRankByTheirFloor(t *testing.T) {
	onEachBackend(t, func(_ *testing.T, d database) {
		elsewhere := rated("4", 2000, 50)
		elsewhere.Server = server + "0"
		d.savePlayers(rated("1", 1800, 300), rated("2", 1500, 50), rated("3", 400, 500), elsewhere)
		d.wantRanking(store.ByRating, 9, "2", "1", "3")
		d.savePlayers(rated("3", 1500.5, 50))
		d.wantRanking(store.ByRating, 9, "3", "2", "1")
		d.wantRanking(store.ByRating, 1, "3")
		d.wantRanking(store.ByComputer, 9)
	})
}

func TestResultsAgainstTheComputerRankByTheStrongestLevel(t *testing.T) {
	onEachBackend(t, func(_ *testing.T, d database) {
		for user, tallies := range map[store.UserID]map[match.Level]store.Tally{
			"1": {match.Hard: {Losses: 5}},
			"2": {match.Easy: {Wins: 300}},
			"3": {match.Hard: {Draws: 2}},
			"4": {match.Hard: {Wins: 1}},
			"5": {match.Hard: {Wins: 1}, match.Easy: {Draws: 1}},
		} {
			d.savePlayers(&store.Player{Server: server, User: user, Rating: rating.New(), Computer: tallies})
		}
		d.wantRanking(store.ByComputer, 9, "5", "4", "3", "2", "1")
		d.wantRanking(store.ByRating, 9)
	})
}

func TestAnUnknownPlayerIsANewcomer(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d database) {
		d.view(func(tx *store.Tx) {
			if got, err := tx.Player(server, "1"); err != nil || got.User != "1" || got.Rating != rating.New() {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	})
}

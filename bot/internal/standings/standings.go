// Package standings keeps ratings, seasons, rivalries and history. It listens to
// the ends of games.
package standings

import (
	"context"
	"errors"
	"slices"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/store"
)

// ErrSeasonOver refuses to end a season twice.
var ErrSeasonOver = errors.New("that season is already over")

// Service is a [games.Listener]. It is safe for concurrent use.
type Service struct {
	Store *store.Store
	Clock clockwork.Clock
}

// podiumSize is how many players keep a trophy from a season.
const podiumSize = 3

// EndSeason starts the next season, provided that this one is the current one. It gives
// the leaders their places on the podium, and returns the first page of the final table.
func (s Service) EndSeason(ctx context.Context, id store.ServerID, season int) (final Leaderboard, err error) {
	now := s.Clock.Now()
	err = s.Store.Update(ctx, func(tx *store.Tx) error {
		leaders, err := tx.Leaders(id, store.ByRating, season, now, pageSize)
		if err != nil {
			return err
		}
		// The players are locked by id and before the server, which is the store's order.
		rows := make([]Row, len(leaders))
		for _, user := range slices.Sorted(slices.Values(leaders)) {
			index := slices.Index(leaders, user)
			rows[index].Rank = index + 1
			if rows[index].Player, err = tx.Player(id, user); err != nil {
				return err
			}
		}
		server, err := tx.Server(id)
		if err != nil {
			return err
		} else if server.Season() != season {
			return ErrSeasonOver
		}
		server.SeasonEnds = append(server.SeasonEnds, now)
		if err := tx.SaveServer(server); err != nil {
			return err
		}
		final = Leaderboard{Listing: Listing{store.ByRating, season + 1}, Season: season, SeasonEnds: server.SeasonEnds, At: now, Pages: 1, Rows: rows}
		return awardPodium(tx, id, season, leaders[:min(podiumSize, len(leaders))])
	})
	return final, err
}

// awardPodium reads the leaders again. Now that the season has ended, that read moves their
// standing among their past ones, and only those can hold a place on the podium.
func awardPodium(tx *store.Tx, server store.ServerID, season int, leaders []store.UserID) error {
	for index, user := range leaders {
		player, err := tx.Player(server, user)
		if err != nil {
			return err
		}
		standing := player.Standing(season)
		standing.Podium = index + 1
		player.SetStanding(standing)
		if err := tx.SavePlayer(player); err != nil {
			return err
		}
	}
	return nil
}

// Hide takes a person off the leaderboard, or puts them back.
func (s Service) Hide(ctx context.Context, server store.ServerID, user store.UserID, hidden bool) error {
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		player, err := tx.Player(server, user)
		if err != nil || player.Hidden == hidden {
			return err
		}
		player.Hidden = hidden
		return tx.SavePlayer(player)
	})
}

// Rename brings a stored name up to date. It writes only if the name has changed, and
// stores nothing about someone who never played in the server, or was forgotten.
func (s Service) Rename(ctx context.Context, server store.ServerID, user store.UserID, name string) error {
	outdated := func(player *store.Player) bool { return name != "" && player.Name != "" && player.Name != name }
	var stored *store.Player
	err := s.Store.View(ctx, func(tx *store.Tx) (err error) {
		stored, err = tx.Player(server, user)
		return err
	})
	if err != nil || !outdated(stored) {
		return err
	}
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		player, err := tx.Player(server, user)
		if err != nil || !outdated(player) {
			return err
		}
		player.Name = name
		return tx.SavePlayer(player)
	})
}

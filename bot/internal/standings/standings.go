// Package standings keeps ratings, seasons, rivalries and history. It listens to
// the ends of games.
package standings

import (
	"context"
	"errors"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/settings"
	"github.com/quarto-bot/quartobot/store"
)

// ErrSeasonOver refuses to end a season twice.
var ErrSeasonOver = errors.New("that season is already over")

// Service is a [games.Listener]. It is safe for concurrent use.
type Service struct {
	Store *store.Store
	Clock clockwork.Clock
}

// EndSeason starts the next season, provided that this one is the current one.
func (s Service) EndSeason(ctx context.Context, id store.ServerID, season int) error {
	return settings.Service{Store: s.Store}.ChangeServer(ctx, id, func(server *store.Server) error {
		if server.Season() != season {
			return ErrSeasonOver
		}
		server.SeasonEnds = append(server.SeasonEnds, s.Clock.Now())
		return nil
	})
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

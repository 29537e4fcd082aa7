// Package admin holds what moderators decide for their server. It knows no
// Discord, and its caller checks who is asking.
package admin

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/arena"
	"github.com/quarto-bot/quartobot/bot/internal/bell"
	"github.com/quarto-bot/quartobot/bot/internal/shard"
	"github.com/quarto-bot/quartobot/store"
)

// ErrSeasonOver refuses to end a season twice.
var ErrSeasonOver = errors.New("that season is already over")

// Config is what an office runs on.
type Config struct {
	// Shards are those whose servers get their puzzle from this process.
	Shards shard.Set
	Store  *store.Store
	Clock  clockwork.Clock
	Logger *slog.Logger
	// Post shows a day's puzzle. It fails as an [arena.Screen] does.
	Post func(context.Context, Notice) error
}

// Office keeps every server's settings and seasons. It is safe for concurrent use.
type Office struct {
	Config
	// posting is held from reading the due servers until their posts are recorded.
	posting sync.Mutex
	nudges  bell.Bell
}

// New returns an office, which posts no puzzle until [Office.Run].
func New(config Config) *Office { return &Office{Config: config, nudges: bell.New()} }

// Server returns a server's record.
func (o *Office) Server(ctx context.Context, id store.ServerID) (server *store.Server, err error) {
	err = o.Store.View(ctx, func(tx *store.Tx) error {
		server, err = tx.Server(id)
		return err
	})
	return server, err
}

func (o *Office) update(ctx context.Context, id store.ServerID, edit func(*store.Server) error) error {
	return o.Store.Update(ctx, func(tx *store.Tx) error {
		server, err := tx.Server(id)
		if err != nil {
			return err
		}
		if err := edit(server); err != nil {
			return err
		}
		return tx.SaveServer(server)
	})
}

// EndSeason starts the next season, provided that this one is the current one.
func (o *Office) EndSeason(ctx context.Context, id store.ServerID, season int) error {
	return o.update(ctx, id, func(server *store.Server) error {
		if server.Season() != season {
			return ErrSeasonOver
		}
		server.SeasonEnds = append(server.SeasonEnds, o.Clock.Now())
		return nil
	})
}

// Hide takes a person off the leaderboard, or puts them back.
func (o *Office) Hide(ctx context.Context, server store.ServerID, user store.UserID, hidden bool) error {
	return o.Store.Update(ctx, func(tx *store.Tx) error {
		player, err := tx.Player(server, user)
		if err != nil || player.Hidden == hidden {
			return err
		}
		player.Hidden = hidden
		return tx.SavePlayer(player)
	})
}

// LiveGames returns the oldest of user's live games in who's server, those of
// who's channel first. With no user, it looks at everyone's in the channel.
func (o *Office) LiveGames(ctx context.Context, who arena.Person, user store.UserID, limit int) (games []*store.Game, err error) {
	err = o.Store.View(ctx, func(tx *store.Tx) error {
		here, err := tx.LiveGames(who.Channel)
		ids := here
		if user != "" && err == nil {
			ids, err = tx.LiveGamesOf(who.Server, user)
			ids = slices.Concat(
				slices.DeleteFunc(slices.Clone(ids), func(id store.GameID) bool { return !slices.Contains(here, id) }),
				slices.DeleteFunc(ids, func(id store.GameID) bool { return slices.Contains(here, id) }))
		}
		for _, id := range ids[:min(limit, len(ids))] {
			game, readErr := tx.Game(id)
			games, err = append(games, game), cmp.Or(err, readErr)
		}
		return err
	})
	return games, err
}

// Package admin holds what moderators decide for their server, and the daily puzzle
// and the champion's role that they can ask for. Its caller checks who is asking.
package admin

import (
	"cmp"
	"context"
	"log/slog"
	"slices"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/puzzle"
	"github.com/quarto-bot/quartobot/bot/internal/schedule"
	"github.com/quarto-bot/quartobot/bot/internal/settings"
	"github.com/quarto-bot/quartobot/store"
)

// maxHidden keeps the list of hidden people within one message.
const maxHidden = 25

// Service is safe for concurrent use.
type Service struct {
	Store    *store.Store
	Settings settings.Service
	Clock    clockwork.Clock
	Logger   *slog.Logger
	Discord  *discord.Client
	// DrawPuzzle returns the post of a day's puzzle.
	DrawPuzzle func(language string, daily puzzle.Puzzle) discord.Message
}

// Workers returns what posts the daily puzzles, and what moves the champions' roles.
func (s Service) Workers() []schedule.Worker {
	return []schedule.Worker{
		{Kind: store.PuzzleTask, Name: "the daily puzzle", Run: s.postPuzzle, AtOnce: maxPosting, PerServer: 1, Retry: retry},
		{Kind: store.ChampionTask, Name: "moving a champion's role", Run: s.moveRole, AtOnce: maxCrowning, PerServer: 1, Retry: retry},
	}
}

// Overview is all that moderators have decided.
type Overview struct {
	*store.Server
	Champion *store.Champion
	// Hidden lists people who are off the leaderboard. MoreHidden says that it is cut short.
	Hidden     []store.UserID
	MoreHidden bool
}

// Overview returns a server's settings.
func (s Service) Overview(ctx context.Context, id store.ServerID) (overview Overview, err error) {
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		if overview.Server, err = tx.Server(id); err != nil {
			return err
		}
		if overview.Champion, err = tx.Champion(id); err != nil {
			return err
		}
		hidden, err := tx.Ranking(id, store.Hidden, maxHidden+1)
		overview.Hidden, overview.MoreHidden = hidden[:min(maxHidden, len(hidden))], len(hidden) > maxHidden
		return err
	})
	return overview, err
}

// Configure changes the settings of who's server. They apply to the games that start afterwards.
func (s Service) Configure(ctx context.Context, who games.Person, edit func(*store.Settings) error) error {
	return s.Settings.ChangeServer(ctx, who.Server, func(server *store.Server) error {
		before := server.Settings.PuzzleChannel
		if err := edit(&server.Settings); err != nil {
			return err
		}
		if server.Settings.PuzzleChannel != before {
			server.PuzzleLanguage = who.Language
			server.PuzzlePostedIn = cmp.Or(server.PuzzlePostedIn, before)
		}
		planPuzzle(server, s.Clock.Now())
		return nil
	})
}

// LiveGames returns the oldest of user's live games in who's server, those of
// who's channel first. With no user, it looks at everyone's in the channel.
// It also returns how many games the limit left out.
func (s Service) LiveGames(ctx context.Context, who games.Person, user store.UserID, limit int) (live []*store.Game, more int, err error) {
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		here, err := tx.LiveGames(who.Channel)
		ids := here
		if user != "" && err == nil {
			ids, err = tx.LiveGamesOf(who.Server, user)
			ids = slices.Concat(
				slices.DeleteFunc(slices.Clone(ids), func(id store.GameID) bool { return !slices.Contains(here, id) }),
				slices.DeleteFunc(ids, func(id store.GameID) bool { return slices.Contains(here, id) }))
		}
		live, more = nil, max(0, len(ids)-limit)
		for _, id := range ids[:min(limit, len(ids))] {
			game, readErr := tx.Game(id)
			live, err = append(live, game), cmp.Or(err, readErr)
		}
		return err
	})
	return live, more, err
}

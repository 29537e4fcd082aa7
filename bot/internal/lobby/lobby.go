// Package lobby lists what is being played in a channel, and pings the people who
// asked to hear of its open challenges.
package lobby

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/jonboulle/clockwork"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/limit"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// PageSize is the number of games on a page: one row of buttons.
const PageSize = 5

// maxListed bounds what a lobby costs, however busy the channel.
const maxListed = 200

// Service is safe for concurrent use.
type Service struct {
	store *store.Store
	clock clockwork.Clock
	// pings holds a person to one alert an hour over all servers. Their stored records can't,
	// since each is about one server.
	pings *limit.Buckets[store.UserID]
}

// New returns a service that has pinged nobody.
func New(db *store.Store, clock clockwork.Clock) *Service {
	return &Service{db, clock, limit.NewBuckets[store.UserID](1, alertEvery)}
}

// Page is a part of a channel's lobby.
type Page struct {
	// Games are seen from the challenger's seat.
	Games []games.Listed
	// Number counts from 0, and More says that another page follows.
	Number int
	More   bool
	// Alerted says that the asker is pinged for this channel's open challenges.
	Alerted bool
}

// Page lists the live games of who's channel and of its public threads: their own,
// then the open challenges, then others' games, each latest first. It returns the
// nearest page that exists.
func (s *Service) Page(ctx context.Context, who games.Person, number int) (page Page, err error) {
	var listed []games.Listed
	err = s.store.View(ctx, func(tx *store.Tx) error {
		if listed, err = list(tx, who); err != nil {
			return err
		}
		player, err := tx.Player(who.Server, who.User)
		if err == nil {
			page.Alerted = slices.Contains(games.CurrentAlerts(player, s.clock.Now()), who.Channel)
		}
		return err
	})
	page.Number = max(0, min(number, (len(listed)-1)/PageSize))
	listed = listed[page.Number*PageSize:]
	page.Games, page.More = listed[:min(PageSize, len(listed))], len(listed) > PageSize
	return page, err
}

func list(tx *store.Tx, who games.Person) ([]games.Listed, error) {
	ids, err := tx.LiveGamesAround(who.Channel)
	if err != nil {
		return nil, err
	}
	// The asker's own games are listed even if they are older than the latest maxListed.
	own, err := tx.LiveGamesOf(who.Server, who.User)
	if err != nil {
		return nil, err
	}
	older := max(0, len(ids)-maxListed)
	ids = append(slices.DeleteFunc(ids[:older:older], func(id store.GameID) bool { return !slices.Contains(own, id) }), ids[older:]...)
	listed, err := games.List(tx, "", ids)

	const yours, open, others, notListed = 0, 1, 2, 3
	group := func(game games.Listed) int {
		switch {
		case slices.Contains(game.Players[:], who.User):
			return yours
		case game.Match.Playing():
			return others
		case game.Players[match.Opponent] == "":
			return open
		default:
			return notListed
		}
	}
	listed = slices.DeleteFunc(listed, func(game games.Listed) bool { return group(game) == notListed })
	slices.SortFunc(listed, func(a, b games.Listed) int { return cmp.Or(cmp.Compare(group(a), group(b)), cmp.Compare(b.ID, a.ID)) })
	return listed, err
}

// Watch returns a game that who's lobby lists, or listed before it ended. It fails with games.ErrNoGame.
func (s *Service) Watch(ctx context.Context, who games.Person, id store.GameID) (game *store.Game, err error) {
	err = s.store.View(ctx, func(tx *store.Tx) error {
		game, err = tx.Game(id)
		return err
	})
	if errors.Is(err, store.ErrNotFound) || err == nil && game.Channel != who.Channel && game.LobbyChannel() != who.Channel {
		return nil, games.ErrNoGame
	}
	return game, err
}

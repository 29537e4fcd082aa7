package games

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// finder picks the game that a use case is about. In an update it locks that
// game, and no other that it looks at on the way.
type finder func(*store.Tx) (*store.Game, error)

func byID(id store.GameID) finder {
	return func(tx *store.Tx) (*store.Game, error) { return tx.Game(id) }
}

// inChannel never finds another channel's game, whatever id a button carries.
func inChannel(channel store.ChannelID, id store.GameID) finder {
	return func(tx *store.Tx) (*store.Game, error) {
		game, err := tx.Game(id)
		if err == nil && game.Channel != channel {
			return nil, store.ErrNotFound
		}
		return game, err
	}
}

func inServer(server store.ServerID, id store.GameID) finder {
	return func(tx *store.Tx) (*store.Game, error) {
		game, err := tx.Game(id)
		if errors.Is(err, store.ErrNotFound) || err == nil && game.Server != server {
			return nil, ErrNoFinishedGame
		}
		return game, err
	}
}

func shownIn(message store.MessageID) finder {
	return func(tx *store.Tx) (*store.Game, error) { return tx.GameShownIn(message) }
}

func seated(who Person) finder {
	return func(tx *store.Tx) (*store.Game, error) { return tx.SeatedGame(who.Channel, who.User) }
}

func seatedOrInvited(who Person) finder {
	return func(tx *store.Tx) (*store.Game, error) {
		if game, err := seated(who)(tx); !errors.Is(err, store.ErrNotFound) {
			return game, err
		}
		ids, err := tx.LiveGames(who.Channel)
		for _, id := range ids {
			if game, err := tx.Peek().Game(id); err == nil && game.Players[match.Opponent] == who.User {
				return tx.Game(id)
			}
		}
		return nil, cmp.Or(err, store.ErrNotFound)
	}
}

func (s *Service) view(ctx context.Context, find finder) (game *store.Game, err error) {
	err = s.Store.View(ctx, func(tx *store.Tx) (err error) {
		game, err = find(tx)
		return err
	})
	return game, noGame(err)
}

func noGame(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return ErrNoGame
	}
	return err
}

// lister picks the games that a use case is about.
type lister func(*store.Tx) ([]store.GameID, error)

// liveIn includes the games that hold no seat in the channel, and those of its threads.
func liveIn(channel store.ChannelID) lister {
	return func(tx *store.Tx) ([]store.GameID, error) { return tx.LiveGamesAround(channel) }
}

func liveAnywhere(user store.UserID) lister {
	return func(tx *store.Tx) ([]store.GameID, error) { return tx.LiveGamesAnywhere(user) }
}

func (s *Service) ids(ctx context.Context, list lister) (ids []store.GameID, err error) {
	err = s.Store.View(ctx, func(tx *store.Tx) (err error) {
		ids, err = list(tx)
		return err
	})
	return ids, err
}

// Game returns a game of who's channel.
func (s *Service) Game(ctx context.Context, who Person, id store.GameID) (*store.Game, error) {
	return s.view(ctx, inChannel(who.Channel, id))
}

// Seated returns the live game that holds who's seat.
func (s *Service) Seated(ctx context.Context, who Person) (*store.Game, error) {
	return s.view(ctx, seated(who))
}

// Latest returns the latest game of who's channel.
func (s *Service) Latest(ctx context.Context, who Person) (*store.Game, error) {
	return s.view(ctx, func(tx *store.Tx) (*store.Game, error) { return tx.LatestGame(who.Channel) })
}

// Listed is a game in one person's list.
type Listed struct {
	*store.Game
	Seat match.Seat
	// Opponent is the other person's name, if there is one and it is known.
	Opponent string
}

// List reads some of user's games, and locks nothing. It leaves out a game that can't be read.
func List(tx *store.Tx, user store.UserID, ids []store.GameID) ([]Listed, error) {
	var games []Listed
	for _, id := range ids {
		game, err := tx.Peek().Game(id)
		if errors.Is(err, store.ErrUnreadable) {
			continue
		} else if err != nil {
			return nil, err
		}
		seat, _ := game.Seat(user)
		opponent, err := tx.Peek().Player(game.Server, game.Players[seat.Other()])
		if err != nil {
			return nil, err
		}
		games = append(games, Listed{game, seat, opponent.Name})
	}
	return games, nil
}

// LiveGames returns who's games and challenges in their server. Those that wait
// for them come first, and the most urgent first among those.
func (s *Service) LiveGames(ctx context.Context, who Person) (games []Listed, err error) {
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		ids, err := tx.LiveGamesOf(who.Server, who.User)
		if err == nil {
			games, err = List(tx, who.User, ids)
		}
		return err
	})
	slices.SortStableFunc(games, func(x, y Listed) int {
		return cmp.Or(cmp.Compare(x.Seat^x.Match.Mover, y.Seat^y.Match.Mover), x.Match.Deadline.Compare(y.Match.Deadline))
	})
	return games, err
}

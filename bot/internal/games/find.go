package games

import (
	"cmp"
	"context"
	"errors"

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

// OrLatest returns id, or if that is 0 the id of who's latest game with a result. It fails
// with store.ErrNotFound.
func OrLatest(tx *store.Tx, who Person, id store.GameID) (store.GameID, error) {
	if id != 0 {
		return id, nil
	}
	latest, err := tx.History(who.Server, who.User, 0, 1)
	if len(latest) == 0 {
		return 0, cmp.Or(err, store.ErrNotFound)
	}
	return latest[0], nil
}

package standings

import (
	"cmp"
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/store"
)

// Finished returns a game of who's server that was played and is over, or with
// id 0 who's latest. It fails with games.ErrNoFinishedGame or games.ErrStillLive.
func (s Service) Finished(ctx context.Context, who games.Person, id store.GameID) (game *store.Game, err error) {
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		id, err := games.OrLatest(tx, who, id)
		if err != nil {
			return err
		}
		if game, err = tx.Game(id); err != nil {
			return err
		}
		return updateNames(tx, game)
	})
	switch {
	case errors.Is(err, store.ErrNotFound), err == nil && (!maySee(who, game) || !game.Match.Started()):
		return nil, games.ErrNoFinishedGame
	case err == nil && game.Live():
		return nil, games.ErrStillLive
	}
	return game, err
}

// updateNames keeps people whom a moderator has since hidden out of new pictures of an
// old game, and names the players of a game that was stored without names.
func updateNames(tx *store.Tx, game *store.Game) error {
	for seat, user := range game.Players {
		if user == "" || user == store.Forgotten {
			continue
		}
		player, err := tx.Player(game.Server, user)
		if err != nil {
			return err
		}
		game.Names[seat] = cmp.Or(game.Names[seat], player.Name)
		if player.Hidden {
			game.Names[seat] = ""
		}
	}
	return nil
}

// maySee keeps each server's games to itself, and a direct message's to its player.
func maySee(who games.Person, game *store.Game) bool {
	_, playing := game.Seat(who.User)
	if game.Server == "" {
		// The channel's server may have added the bot since.
		return playing && (who.Server == "" || who.Channel == game.Channel)
	}
	return game.Server == who.Server
}

// subject returns whose records who gets when asking for user's. In a direct
// message, that is always their own.
func subject(who games.Person, user store.UserID) store.UserID {
	if who.Server == "" || user == "" {
		return who.User
	}
	return user
}

// History is a page of someone's games that have a result, latest first.
type History struct {
	Player *store.Player
	Games  []games.Listed
	// Page counts from 0, and More says that another follows.
	Page int
	More bool
}

// History returns a page of user's games, or of who's own if user is empty.
func (s Service) History(ctx context.Context, who games.Person, user store.UserID, page, size int) (history History, err error) {
	user = subject(who, user)
	err = s.Store.View(ctx, func(tx *store.Tx) error {
		ids, err := tx.History(who.Server, user, page*size, size+1)
		if err != nil {
			return err
		}
		history = History{Page: page, More: len(ids) > size}
		if history.Player, err = tx.Player(who.Server, user); err != nil {
			return err
		}
		history.Games, err = games.List(tx, user, ids[:min(size, len(ids))])
		return err
	})
	return history, err
}

package arena

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// ErrNoFinishedGame refuses a game that doesn't exist, or isn't the asker's to see.
var ErrNoFinishedGame = errors.New("no such finished game in this server")

// Finished returns a game of who's server that was played and is over, or with
// id 0 who's latest. It fails with ErrNoFinishedGame or ErrStillLive.
func (a *Arena) Finished(ctx context.Context, who Person, id store.GameID) (*store.Game, error) {
	game, err := a.view(ctx, func(tx *store.Tx) (*store.Game, error) {
		if id != 0 {
			return tx.Game(id)
		}
		latest, err := tx.History(who.Server, who.User, 0, 1)
		if len(latest) == 0 {
			return nil, cmp.Or(err, store.ErrNotFound)
		}
		return tx.Game(latest[0])
	})
	switch {
	case errors.Is(err, ErrNoGame), err == nil && (!who.maySee(game) || !game.Match.Started()):
		return nil, ErrNoFinishedGame
	case err == nil && game.Live():
		return nil, ErrStillLive
	}
	return game, err
}

// maySee keeps each server's games to itself, and a direct message's to its player.
func (who Person) maySee(game *store.Game) bool {
	_, playing := game.Seat(who.User)
	return game.Server == who.Server && (who.Server != "" || playing)
}

// about returns whose records who gets when asking for user's.
func (who Person) about(user store.UserID) store.UserID {
	if who.Server == "" || user == "" {
		return who.User
	}
	return user
}

// Listed is a game in one person's list.
type Listed struct {
	*store.Game
	Seat match.Seat
	// Opponent is the other person's name, if there is one and it is known.
	Opponent string
}

// History is a page of someone's games that have a result, latest first.
type History struct {
	Player *store.Player
	Games  []Listed
	// Page counts from 0, and More says that another follows.
	Page int
	More bool
}

// History returns a page of user's games, or of who's own if user is empty.
func (a *Arena) History(ctx context.Context, who Person, user store.UserID, page, size int) (history History, err error) {
	user = who.about(user)
	err = a.Store.View(ctx, func(tx *store.Tx) error {
		ids, err := tx.History(who.Server, user, page*size, size+1)
		if err != nil {
			return err
		}
		history = History{Page: page, More: len(ids) > size}
		if history.Player, err = tx.Player(who.Server, user); err != nil {
			return err
		}
		history.Games, err = list(tx, user, ids[:min(size, len(ids))])
		return err
	})
	return history, err
}

// LiveGames returns who's games and challenges in their server. Those that wait
// for them come first, and the most urgent first among those.
func (a *Arena) LiveGames(ctx context.Context, who Person) (games []Listed, err error) {
	err = a.Store.View(ctx, func(tx *store.Tx) error {
		ids, err := tx.LiveGamesOf(who.Server, who.User)
		if err == nil {
			games, err = list(tx, who.User, ids)
		}
		return err
	})
	slices.SortStableFunc(games, func(x, y Listed) int {
		return cmp.Or(cmp.Compare(x.Seat^x.Match.Mover, y.Seat^y.Match.Mover), x.Match.Deadline.Compare(y.Match.Deadline))
	})
	return games, err
}

// list leaves out a game that can't be read.
func list(tx *store.Tx, user store.UserID, ids []store.GameID) ([]Listed, error) {
	var games []Listed
	for _, id := range ids {
		game, err := tx.Game(id)
		if errors.Is(err, store.ErrUnreadable) {
			continue
		} else if err != nil {
			return nil, err
		}
		seat, _ := game.Seat(user)
		opponent, err := tx.Player(game.Server, game.Players[seat.Other()])
		if err != nil {
			return nil, err
		}
		games = append(games, Listed{game, seat, opponent.Name})
	}
	return games, nil
}

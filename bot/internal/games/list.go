package games

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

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
		return cmp.Or(cmp.Compare(y.urgency(), x.urgency()), x.Match.Deadline.Compare(y.Match.Deadline))
	})
	return games, err
}

// urgency is 1 if the game waits for the person whose list it is in, and otherwise 0.
func (l Listed) urgency() int {
	if l.Seat == l.Match.Mover {
		return 1
	}
	return 0
}

package arena

import (
	"context"
	"errors"
	"slices"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/engine/rating"
	"github.com/quarto-bot/quartobot/store"
)

// maxRecount bounds the games that are read to count a streak again.
const maxRecount = 200

// Why a result can't be voided, besides ErrStillLive.
var (
	ErrNoResult = errors.New("the game has no result")
	ErrVoided   = errors.New("the result is already void")
)

func inServer(server store.ServerID, id store.GameID) finder {
	return func(tx *store.Tx) (*store.Game, error) {
		game, err := tx.Game(id)
		if errors.Is(err, store.ErrNotFound) || err == nil && game.Server != server {
			return nil, ErrNoFinishedGame
		}
		return game, err
	}
}

// End stops a live game of the server with no result. The due loop paints it.
func (a *Arena) End(ctx context.Context, server store.ServerID, id store.GameID) (*store.Game, error) {
	return a.update(ctx, inServer(server, id), func(c *change) error {
		c.Annulled = true
		c.askForRepaint()
		return c.apply(match.Action{Kind: match.Drop})
	})
}

// Voidable returns a game that Void would accept, or else Void's refusal.
func (a *Arena) Voidable(ctx context.Context, server store.ServerID, id store.GameID) (*store.Game, error) {
	game, err := a.view(ctx, inServer(server, id))
	if err != nil {
		return nil, err
	}
	return game, checkVoidable(game)
}

func checkVoidable(game *store.Game) error {
	switch {
	case game.Live():
		return ErrStillLive
	case !game.Match.Outcome.HasResult():
		return ErrNoResult
	case game.Annulled:
		return ErrVoided
	}
	return nil
}

// Void takes a result out of all that it counted for, once. The due loop paints it.
func (a *Arena) Void(ctx context.Context, server store.ServerID, id store.GameID) (*store.Game, error) {
	return a.update(ctx, inServer(server, id), func(c *change) error {
		if err := checkVoidable(c.Game); err != nil {
			return err
		}
		c.Annulled = true
		c.askForRepaint()
		players, err := c.players()
		if err != nil {
			return err
		}
		if c.Ratings != nil {
			for _, player := range players {
				c.unrate(player)
				if err := c.recountStreaks(player); err != nil {
					return err
				}
			}
		}
		return c.tally(players, -1)
	})
}

// unrate gives back the points. Later games keep theirs, since rating them again
// would spread to everyone whom the players have met since.
func (c *change) unrate(player *store.Player) {
	seat, _ := c.Seat(player.User)
	standing, moved, curve := player.Standing(c.Season), c.Ratings[seat], player.Curve
	switch {
	case standing.Rated.Games() <= 1:
		standing.Rating, player.Curve = rating.New(), nil
	case standing.Rating.Value == moved.After:
		standing.Rating, player.Curve = moved.Prior, curve[:max(0, len(curve)-1)]
	default:
		standing.Rating.Value -= moved.After - moved.Before
		c.plot(player, standing.Rating)
	}
	if c.Season != player.Season {
		player.Curve = curve // It shows the current season alone.
	}
	player.SetStanding(standing)
}

// recountStreaks leaves this game out. A best streak that is too old to be read stands.
func (c *change) recountStreaks(player *store.Player) error {
	ids, err := c.tx.History(c.Server, player.User, 0, maxRecount)
	if err != nil {
		return err
	}
	games, err := list(c.tx, player.User, ids)
	if player.Streak = 0; len(ids) < maxRecount {
		player.BestStreak = 0
	}
	for _, game := range slices.Backward(games) {
		switch outcome := game.Match.Outcome; {
		case game.Ratings == nil || game.Annulled || game.ID == c.ID:
		case outcome.Decisive() && outcome.Winner == game.Seat:
			player.Streak++
			player.BestStreak = max(player.BestStreak, player.Streak)
		default:
			player.Streak = 0
		}
	}
	return err
}

package games

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/store"
)

// Why a result can't be voided, besides ErrStillLive.
var (
	ErrNoResult = errors.New("the game has no result")
	ErrVoided   = errors.New("the result is already void")
)

// End stops a live game of the server with no result. The schedule paints it.
func (s *Service) End(ctx context.Context, server store.ServerID, id store.GameID) (*store.Game, error) {
	return s.update(ctx, inServer(server, id), (*change).annul)
}

func (c *change) annul() error {
	c.Annulled = true
	return c.drop()
}

// Voidable returns a game that Void would accept, or else Void's refusal.
func (s *Service) Voidable(ctx context.Context, server store.ServerID, id store.GameID) (*store.Game, error) {
	game, err := s.view(ctx, inServer(server, id))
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

// Void takes a result out of all that it counted for, once. The schedule paints it.
func (s *Service) Void(ctx context.Context, server store.ServerID, id store.GameID) (*store.Game, error) {
	return s.update(ctx, inServer(server, id), func(c *change) error {
		if err := checkVoidable(c.Game); err != nil {
			return err
		}
		c.Annulled = true
		c.board(delivery.Outdated{})
		return nil
	})
}

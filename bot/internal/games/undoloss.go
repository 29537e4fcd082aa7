package games

import (
	"context"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// CanUndoLoss reports whether a game is a loss to the computer that [Service.UndoLoss] can take up.
func CanUndoLoss(game *store.Game) bool {
	m := game.Match
	if m.Level == match.Human || !m.Outcome.Decisive() || m.Outcome.Winner != match.Opponent {
		return false
	}
	_, moved := m.BeforeLastTurn(match.Challenger)
	return moved
}

// UndoLoss starts an assisted game from before the last turn of one that who lost to the
// computer. With id 0, that is their latest game, if it was in their channel. The loss stands.
func (s *Service) UndoLoss(ctx context.Context, who Person, id store.GameID) (*store.Game, error) {
	lost, err := s.view(ctx, func(tx *store.Tx) (*store.Game, error) {
		id, err := OrLatest(tx, who, id)
		if err != nil {
			return nil, err
		}
		return inChannel(who.Channel, id)(tx)
	})
	switch {
	case err != nil:
		return nil, err
	case lost.Players[match.Challenger] != who.User && id != 0:
		return lost, ErrSpectator
	case !CanUndoLoss(lost):
		return nil, ErrNoGame
	}
	if err := s.guard(ctx, who, lost.Match.Setup, lost.Match.Position); err != nil {
		return nil, err
	}
	spec := Challenge{Level: lost.Match.Level, Unrated: lost.Unrated, Setup: lost.Match.Setup}.spec(who)
	moves, _ := lost.Match.BeforeLastTurn(match.Challenger)
	return s.update(ctx, func(tx *store.Tx) (*store.Game, error) { return s.newGame(tx, spec) }, func(c *change) error {
		if err := c.issue(who, spec); err != nil {
			return err
		}
		return c.playAssisted(moves)
	})
}

// playAssisted plays moves that leave the person to move, and marks the game as a hint does.
func (c *change) playAssisted(moves []match.Move) error {
	for _, move := range moves {
		err := c.apply(match.Action{Kind: match.Give, Seat: move.Giver, Piece: move.Piece})
		if err == nil && move.Placed {
			err = c.apply(match.Action{Kind: match.Place, Seat: move.Giver.Other(), Cell: move.Cell})
		}
		if err != nil {
			return err
		}
	}
	return c.apply(match.Action{Kind: match.Hint, Seat: match.Challenger})
}

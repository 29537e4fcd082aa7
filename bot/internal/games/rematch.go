package games

import (
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// ErrForgotten refuses a rematch with someone who was forgotten.
var ErrForgotten = errors.New("the opponent was forgotten")

// Rematch challenges the other player of a finished game, or accepts their offer
// if they asked first.
func (s *Service) Rematch(ctx context.Context, who Person, id store.GameID) (*store.Game, error) {
	// A game that can't be read is refused below.
	if old, err := s.Game(ctx, who, id); err == nil {
		if err := s.guardStart(ctx, who, old.Match.Setup); err != nil {
			return nil, err
		}
	}
	var spec Spec
	find := func(tx *store.Tx) (*store.Game, error) {
		// Locking the old game makes the second of two taps find the first one's offer.
		old, err := inChannel(who.Channel, id)(tx)
		if err != nil {
			return nil, err
		}
		if spec, err = rematchSpec(old, who); err != nil {
			return old, err
		}
		if begun, err := begunRematch(tx, spec); !errors.Is(err, store.ErrNotFound) {
			return begun, err
		}
		return s.newGame(tx, spec)
	}
	return s.update(ctx, find, func(c *change) error {
		switch {
		case c.ID == 0:
			return c.issue(who, spec)
		case c.Players[match.Challenger] == who.User:
			return ErrHasSeatHere
		default:
			return c.act(who, match.Action{Kind: match.Accept})
		}
	})
}

// rematchSpec keeps the rules, and lets the other player start. From a chosen position the
// sides stay, since its player wants another try.
func rematchSpec(old *store.Game, who Person) (Spec, error) {
	seat, playing := old.Seat(who.User)
	switch {
	case !playing:
		return Spec{}, ErrSpectator
	case old.Live() || !old.Match.Started():
		return Spec{}, ErrStillLive
	case old.Players[seat.Other()] == store.Forgotten:
		return Spec{}, ErrForgotten
	}
	spec := Challenge{Opponent: old.Players[seat.Other()], Level: old.Match.Level, Unrated: old.Unrated, Setup: old.Match.Setup}.spec(who)
	spec.RematchOf, spec.Series, spec.Setup.Starter = old.ID, Series(old, seat), match.Challenger
	_, keepSides := old.Match.Start()
	if started := old.Match.Starter == seat; started != keepSides {
		spec.Setup.Starter = match.Opponent
	}
	return spec, nil
}

// begunRematch returns the rematch that either player has begun, or store.ErrNotFound.
func begunRematch(tx *store.Tx, spec Spec) (*store.Game, error) {
	for _, user := range spec.Players {
		held, err := tx.Peek().SeatedGame(spec.Channel, user)
		if err == nil && held.RematchOf == spec.RematchOf {
			return tx.Game(held.ID)
		} else if ignoring(err, store.ErrNotFound) != nil {
			return nil, err
		}
	}
	return nil, store.ErrNotFound
}

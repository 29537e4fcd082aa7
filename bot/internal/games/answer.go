package games

import (
	"context"
	"errors"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Why a typed answer to a challenge can be refused.
var (
	ErrNoChallenge       = errors.New("no challenge awaits this person here")
	ErrSeveralChallenges = errors.New("several challenges await this person here")
)

// Answer accepts or declines the challenge that awaits who in their channel, or in a
// thread of it. from, if not empty, is the challenger. Someone whom no challenge
// names may accept an open one.
func (s *Service) Answer(ctx context.Context, who Person, from store.UserID, answer match.Kind) (*store.Game, error) {
	find := func(tx *store.Tx) (*store.Game, error) {
		found, err := challengesTo(tx, who, who.User, from)
		if err == nil && len(found) == 0 && answer == match.Accept {
			found, err = challengesTo(tx, who, "", from)
		}
		switch {
		case err != nil:
			return nil, err
		case len(found) == 0:
			return nil, ErrNoChallenge
		case len(found) > 1:
			return nil, ErrSeveralChallenges
		}
		return tx.Game(found[0].ID)
	}
	return s.update(ctx, find, func(c *change) error {
		c.board(delivery.WantFresh{})
		return c.act(who, match.Action{Kind: answer})
	})
}

// challengesTo lists others' challenges to invited, which is empty for the open ones.
// It finds those in the channel, and in the threads that the bot made there. It locks nothing.
func challengesTo(tx *store.Tx, who Person, invited, from store.UserID) ([]Listed, error) {
	ids, err := tx.LiveGamesAround(who.Channel)
	if invited != "" {
		ids, err = tx.LiveGamesOf(who.Server, invited)
	}
	if err != nil {
		return nil, err
	}
	live, err := List(tx, invited, ids)
	return slices.DeleteFunc(live, func(game Listed) bool {
		challenger := game.Players[match.Challenger]
		return game.Match.Phase != match.Challenged || game.Players[match.Opponent] != invited || challenger == who.User ||
			from != "" && challenger != from || game.Channel != who.Channel && game.Parent != who.Channel
	}), err
}

// crossedChallenge returns the oldest challenge under the same rules that spec would
// cross, or store.ErrNotFound: the opponent's to who, or else another open one.
func crossedChallenge(tx *store.Tx, who Person, spec Spec) (*store.Game, error) {
	opponent, invited := spec.Players[match.Opponent], who.User
	if spec.Level != match.Human || who.OwnThread {
		return nil, store.ErrNotFound
	} else if opponent == "" {
		invited = ""
	}
	found, err := challengesTo(tx, who, invited, opponent)
	if err != nil {
		return nil, err
	}
	for _, game := range found {
		theirs, ours := game.Match.Setup, spec.Setup
		// Each person is the Challenger of their own challenge, so the two want the same
		// starter when they name different seats.
		sameStarter := game.StarterChosen == spec.StarterChosen && (!spec.StarterChosen || ours.Starter != theirs.Starter)
		// The starter was compared above, and players choose neither of the other two fields.
		ours.Starter, ours.Created, ours.ClaimWindow = theirs.Starter, theirs.Created, theirs.ClaimWindow
		if theirs == ours && sameStarter && game.Unrated == spec.Unrated {
			return tx.Game(game.ID)
		}
	}
	return nil, store.ErrNotFound
}

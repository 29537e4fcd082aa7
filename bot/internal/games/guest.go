package games

import (
	"context"
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// awayAfter is how long after their last action a player is taken to have looked away.
const awayAfter = time.Minute

// pingsWithoutBot says whom a token-only game notifies of an action. It pings while
// the tap is at hand, since there may be no way to do so later.
func (c *change) pingsWithoutBot(latest match.Action) (ping [2]bool) {
	mover, other := c.Match.Mover, latest.Seat.Other()
	switch {
	case latest.Kind == match.Remind:
		// Someone who was already away when the turn came has had their ping.
		turnCame := latestAction(c.Match, func(action match.Action) bool { return action.Kind.ByPlayer() })
		ping[mover] = !c.Comfort[mover].NoReminders && !c.awayAt(mover, turnCame)
	case !latest.Kind.ByPlayer():
	case !c.Live(), latest.Kind == match.OfferDraw, latest.Kind == match.AskUndo, mover == other && mover != c.before.Match.Mover:
		ping[other] = c.awayAt(other, c.now)
	}
	return ping
}

func (c *change) awayAt(seat match.Seat, at time.Time) bool {
	acted := latestAction(c.Match, func(action match.Action) bool { return action.Kind.ByPlayer() && action.Seat == seat })
	return at.Sub(acted) >= awayAfter
}

// latestAction returns when the latest action that fits was taken, or else when the match was created.
func latestAction(m match.Match, fits func(match.Action) bool) time.Time {
	for _, action := range slices.Backward(m.Actions()) {
		if fits(action) {
			return action.At
		}
	}
	return m.Created
}

// CatchUp begins a paint of a token-only board, which the tap on it is to answer.
func (s *Service) CatchUp(ctx context.Context, who Person, tap Tap) (*store.Game, error) {
	return s.update(ctx, tapped(who, tap), func(c *change) error {
		c.board(delivery.Tapped{Message: tap.Message})
		c.board(delivery.Changed{})
		return nil
	})
}

// Abandon drops a new game whose first board nobody else could see.
func (s *Service) Abandon(ctx context.Context, id store.GameID) error {
	_, err := s.update(ctx, byID(id), (*change).closeWithChannel)
	return err
}

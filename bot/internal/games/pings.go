package games

import (
	"slices"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/engine/match"
)

// owePings records who must be notified of actions. An edit notifies nobody, so
// a ping also needs a fresh message.
func (c *change) owePings(actions []match.Action) {
	if c.Match.Level != match.Human {
		return
	}
	latest, mover := actions[len(actions)-1], c.Match.Mover
	var ping [2]bool
	switch {
	case !c.Match.Started():
		// The ping of a challenge was set when it was issued, and is dropped if it ends first.
		c.Board.Ping[match.Opponent] = c.Board.Ping[match.Opponent] && c.Live()
		return
	case latest.Kind == match.Accept:
		// Nobody accepts a tournament's game, so neither player is looking yet.
		ping, c.Board.Ping[match.Opponent] = [2]bool{true, c.Tournament != 0}, false
	case c.Board.TokenOnly:
		ping = c.pingsWithoutBot(latest)
	case latest.Kind == match.Remind:
		ping[mover] = !c.Comfort[mover].NoReminders
	case !c.Match.Daily:
	case !c.Live():
		ping = [2]bool{true, true}
	case latest.Kind == match.OfferDraw, latest.Kind == match.AskUndo, latest.Kind == match.AllowUndo:
		ping[latest.Seat.Other()] = true
	case mover != c.before.Match.Mover, latest.Kind == match.Timeout:
		ping[mover] = true
	}
	if latest.Kind.ByPlayer() && latest.Kind != match.Accept {
		// Whoever just acted is looking at the board, and needs no ping.
		ping[latest.Seat], c.Board.Ping[latest.Seat] = false, false
	}
	for seat, pinged := range ping {
		if pinged {
			c.board(delivery.WantFresh{})
			c.Board.Ping[seat] = delivery.MustPost(c.Board)
		}
	}
}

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

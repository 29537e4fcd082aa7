package games

import (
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
		ping[match.Challenger] = true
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
	if latest.Kind.ByPlayer() {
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

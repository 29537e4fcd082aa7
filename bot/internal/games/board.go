package games

import (
	"context"
	"fmt"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// CallEmoji is the reaction that calls Quarto.
const CallEmoji = "❗"

// Board returns a game's board, for package delivery to send.
func (s *Service) Board(game *store.Game) delivery.Record { return board{s, game} }

// board is a game as the [delivery.Record] of the message that it is played on.
type board struct {
	service *Service
	game    *store.Game
}

func (b board) State() delivery.State {
	state := delivery.State{Board: b.game.Board, Replace: true, NeededUntil: b.game.Match.Deadline}
	if b.game.Match.Playing() && !b.game.Match.AutoClaims && !state.TokenOnly {
		state.Reaction = CallEmoji
	}
	return state
}

func (b board) Channel() discord.Channel {
	return discord.Channel{ServerID: string(b.game.Server), ID: string(b.game.Channel)}
}

func (b board) Name() string { return fmt.Sprint("game ", b.game.ID) }

func (b board) Version() string {
	return fmt.Sprint(b.game.Match.Created.UnixMilli(), len(b.game.Match.Actions()))
}

func (b board) Draw() discord.Message { return b.service.DrawBoard(b.game) }

func (b board) DrawRetired() discord.Message {
	if b.game.Board.TokenOnly {
		return b.service.DrawMoved(b.game)
	}
	return b.service.DrawAccepted(b.game)
}

func (b board) Note(ctx context.Context, event delivery.Event) (delivery.Record, delivery.Work, error) {
	var work delivery.Work
	game, err := b.service.update(ctx, byID(b.game.ID), func(c *change) (err error) {
		if c.refusedByNewThread(event) {
			work, err = c.leaveThread()
			return err
		}
		if _, gone := event.(delivery.ChannelGone); gone {
			work = delivery.Rest
			return c.closeWithChannel()
		}
		_, landed := event.(delivery.Landed)
		if landed && c.Match.AwaitsBoard() {
			// Outages are made up for first, since the Delivered action below would hide one
			// that ended before it.
			c.makeUpForOutages()
		}
		work = c.board(event)
		if len(c.newActions()) > 0 {
			// The clocks were given back, so the board that landed shows the wrong time.
			work = c.board(delivery.Changed{})
		}
		if landed && c.Match.AwaitsBoard() && c.Match.Step == b.game.Match.Step {
			// Delivered gives the mover back the time that the board took to arrive. It causes no
			// repaint, so the board shows a little less time than there is.
			if err := c.apply(match.Action{Kind: match.Delivered}); err != nil {
				return err
			}
		}
		if work == delivery.Rest && c.ThinkAt.After(c.now) {
			// The computer's turn was held until this board landed, so that the board of its
			// move can't arrive first.
			c.ThinkAt = c.now
		}
		return nil
	})
	return board{b.service, game}, work, err
}

// board applies an event to the game's board. If that ends a time during which the
// board couldn't be shown, the players get that time back.
func (c *change) board(event delivery.Event) (work delivery.Work) {
	undelivered := c.Board.Undelivered
	c.Board, work = delivery.Next(board{c.service, c.Game}.State(), event, c.now)
	if !undelivered.IsZero() && c.Board.Undelivered.IsZero() {
		began := undelivered
		if c.Match.AwaitsBoard() {
			began = time.Time{} // The mover never saw this turn, so none of it is charged.
		}
		c.Match = c.Match.AfterOutageFrom(began, c.now, c.now.Sub(undelivered) > match.LongOutage)
	}
	return work
}

// closeWithChannel ends the game, if it is live, with nobody left to tell.
func (c *change) closeWithChannel() error {
	c.board(delivery.ChannelGone{})
	if !c.Live() {
		return nil
	}
	return c.apply(match.Action{Kind: match.Drop})
}

package arena

import (
	"context"

	"github.com/quarto-bot/quartobot/store"
)

// Refresh repaints a game after a tap on a board that was out of date.
func (a *Arena) Refresh(ctx context.Context, who Person, tap Tap) error {
	game, err := a.update(ctx, inChannel(who.Channel, tap.Game), func(c *change) error {
		c.adoptTapped(tap.Message)
		if c.Board.Overlapped && c.now.Before(c.Board.RepaintAt) {
			// A repaint is coming anyway, however many such taps there are.
			return errUnchanged
		}
		c.beginPaint()
		return nil
	})
	if err == nil {
		a.paint(ctx, game)
	}
	return ignoring(err, errUnchanged)
}

// MessageDeleted posts a new board if message was a live game's.
func (a *Arena) MessageDeleted(ctx context.Context, message store.MessageID) error {
	find := func(tx *store.Tx) (*store.Game, error) { return tx.GameShownIn(message) }
	// Most deletions are of other messages, and need no turn at writing.
	if _, err := a.view(ctx, find); err != nil {
		return ignoring(err, ErrNoGame)
	}
	_, err := a.update(ctx, find, func(c *change) error {
		if c.Board.Repost == 0 {
			c.oweFreshBoard()
			c.askForRepaint()
		}
		return nil
	})
	return ignoring(err, ErrNoGame)
}

// ChannelDeleted closes the channel's games, unrated.
func (a *Arena) ChannelDeleted(ctx context.Context, channel store.ChannelID) error {
	return a.updateEach(ctx, liveIn(channel), (*change).closeWithChannel)
}

// ServerLeft closes the games of a server that the bot is no longer in, unrated.
func (a *Arena) ServerLeft(ctx context.Context, server store.ServerID) error {
	list := func(tx *store.Tx) ([]store.GameID, error) { return tx.LiveGamesInServer(server) }
	return a.updateEach(ctx, list, (*change).closeWithChannel)
}

// ChannelChanged repaints the boards that the channel may accept again. In a
// locked thread nobody can move, and a refused paint is what records that.
func (a *Arena) ChannelChanged(ctx context.Context, channel store.ChannelID, locked bool) error {
	return a.updateEach(ctx, liveIn(channel), func(c *change) error {
		if !locked && !c.undelivered() {
			return errUnchanged
		}
		c.askForRepaint()
		return nil
	})
}

// Unblock records that a player was told why the channel refuses the bot.
func (a *Arena) Unblock(ctx context.Context, id store.GameID) {
	a.record(ctx, id, func(c *change) { c.Board.Blocked = false })
}

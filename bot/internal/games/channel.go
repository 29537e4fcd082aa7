package games

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/store"
)

// Refresh has a game repainted after a tap on a board that was out of date.
func (s *Service) Refresh(ctx context.Context, who Person, tap Tap) error {
	_, err := s.update(ctx, tapped(who, tap), func(c *change) error {
		c.board(delivery.TappedStale{Message: tap.Message})
		// Only a restore leaves a game behind its own board.
		if tap.Step > c.Match.Step && c.Match.Playing() && !c.Restored() && tap.Message == c.Board.Message {
			c.restore()
		}
		return nil
	})
	return err
}

// Unblock records that a player was told why the channel refuses the bot.
func (s *Service) Unblock(ctx context.Context, id store.GameID) error {
	_, err := s.update(ctx, byID(id), noting(delivery.Explained{}))
	return err
}

// MessageDeleted has a new board posted if message was a live game's.
func (s *Service) MessageDeleted(ctx context.Context, message store.MessageID) error {
	// Most deleted messages are not boards, and a read finds that out without waiting for the
	// store's writer.
	_, err := s.view(ctx, shownIn(message))
	if err == nil {
		_, err = s.update(ctx, shownIn(message), noting(delivery.Deleted{}))
	}
	return ignoring(err, ErrNoGame)
}

func noting(event delivery.Event) func(*change) error {
	return func(c *change) error {
		c.board(event)
		return nil
	}
}

// ChannelDeleted closes the channel's games, unrated.
func (s *Service) ChannelDeleted(ctx context.Context, channel store.ChannelID) error {
	return s.updateEach(ctx, liveIn(channel), (*change).closeWithChannel)
}

// ServerLeft closes the games of a server that the bot is no longer in, unrated.
func (s *Service) ServerLeft(ctx context.Context, server store.ServerID) error {
	list := func(tx *store.Tx) ([]store.GameID, error) { return tx.LiveGamesInServer(server) }
	return s.updateEach(ctx, list, (*change).closeWithChannel)
}

// ChannelChanged repaints the boards that the channel may accept again. It also
// repaints those of a thread that was locked: nobody can move there, and the
// refusal of that paint is what keeps anyone from losing on time.
func (s *Service) ChannelChanged(ctx context.Context, channel store.ChannelID, locked bool) error {
	return s.updateEach(ctx, liveIn(channel), func(c *change) error {
		if !locked && c.Board.Undelivered.IsZero() {
			return errUnchanged
		}
		c.board(delivery.Outdated{})
		return nil
	})
}

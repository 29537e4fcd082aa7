package tournament

import (
	"context"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/store"
)

// MessageDeleted has a tournament's post made again, if that is what was deleted.
func (s *Service) MessageDeleted(ctx context.Context, channel store.ChannelID, deleted store.MessageID) error {
	posted := func(tx *store.Tx) ([]store.TournamentID, error) { return tx.TournamentsPostedIn(channel, deleted) }
	return s.updateEach(ctx, posted, func(c *change) error {
		c.note(post, delivery.Deleted{})
		return nil
	})
}

// PostTapped notices a second copy of the post, which Discord made without the bot hearing
// of it. Only one of the two is kept.
func (s *Service) PostTapped(ctx context.Context, ref Ref, tapped store.MessageID) error {
	t, err := s.Tournament(ctx, ref)
	if err == nil && t.Post.Message != tapped {
		_, err = s.update(ctx, ref, func(c *change) error {
			c.note(post, delivery.TappedStale{Message: tapped})
			return nil
		})
	}
	return ignoringGone(err)
}

// ChannelChanged repaints the messages that the channel may accept again, even after the end.
func (s *Service) ChannelChanged(ctx context.Context, channel store.ChannelID) error {
	return s.updateEach(ctx, shownIn(channel), func(c *change) error {
		for _, m := range messagesOf(c.Tournament) {
			if !m.boardIn(c.Tournament).Undelivered.IsZero() && !m.isMoot(c.Tournament) {
				c.repaint(m)
			}
		}
		return nil
	})
}

// ChannelDeleted ends the channel's tournaments, as their tables stand.
func (s *Service) ChannelDeleted(ctx context.Context, channel store.ChannelID) error {
	return s.updateEach(ctx, shownIn(channel), (*change).closeWithChannel)
}

func shownIn(channel store.ChannelID) func(*store.Tx) ([]store.TournamentID, error) {
	return func(tx *store.Tx) ([]store.TournamentID, error) { return tx.TournamentsIn(channel) }
}

// closeWithChannel ends the tournament, and its weekly repeat, with nobody left to tell.
func (c *change) closeWithChannel() (err error) {
	if !c.Over() {
		c.WeeklySince = time.Time{}
		err = c.end(store.EndedEarly)
	}
	for _, m := range messagesOf(c.Tournament) {
		c.note(m, delivery.ChannelGone{})
	}
	return err
}

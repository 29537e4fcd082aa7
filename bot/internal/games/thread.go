package games

import (
	"cmp"
	"context"
	"slices"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/presence"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Relocate moves a game that was never shown into a thread made for it. It fails
// with ErrStale once another paint has begun in its channel.
func (s *Service) Relocate(ctx context.Context, game *store.Game, thread store.ChannelID) (*store.Game, error) {
	return s.update(ctx, byID(game.ID), func(c *change) error {
		if c.Board.Seq != game.Board.Seq || c.Board.Message != "" {
			return ErrStale
		}
		c.Parent, c.Channel = c.Channel, thread
		c.board(delivery.Moved{})
		if c.Seatless {
			c.Seatless = false
			return nil
		}
		earlier, err := c.computerGamesUnder(c.Parent)
		for _, game := range earlier {
			err = cmp.Or(err, c.endOther(game.ID))
		}
		return err
	})
}

// AcceptInThread moves a challenge of who's channel into a thread that was opened under
// it, and accepts it there. The challenge's message becomes the game's announcement.
func (s *Service) AcceptInThread(ctx context.Context, who Person, id store.GameID, thread store.ChannelID) (*store.Game, error) {
	return s.update(ctx, inChannel(who.Channel, id), func(c *change) error {
		if c.Match.Phase != match.Challenged || c.Board.Message != store.MessageID(thread) {
			return ErrStale
		}
		c.Parent, c.Channel, c.Seatless, c.Board = c.Channel, thread, false, store.Board{Seq: c.Board.Seq}
		return c.act(who, match.Action{Kind: match.Accept})
	})
}

// computerGamesUnder lists the challenger's games against the computer in a channel's
// threads. A new game drops them, as it would if they held a seat in the channel itself.
func (c *change) computerGamesUnder(channel store.ChannelID) ([]Listed, error) {
	challenger := c.Players[match.Challenger]
	ids, err := c.tx.LiveGamesOf(c.Server, challenger)
	if err != nil {
		return nil, err
	}
	games, err := List(c.tx, challenger, ids)
	return slices.DeleteFunc(games, func(game Listed) bool { return game.Parent != channel || game.Match.Level == match.Human }), err
}

func (c *change) checkThreadsInTheWay(who Person) error {
	earlier, err := c.computerGamesUnder(who.Channel)
	for _, game := range earlier {
		if !who.mayEnd(game.Game) {
			return WouldDropError{game.ID}
		}
	}
	return err
}

// announcement is a game as the [delivery.Record] of the line that its thread hangs
// from. If someone deletes that line, it stays deleted.
type announcement struct{ board }

func (a announcement) State() delivery.State { return delivery.State{Board: a.game.Announcement} }

func (a announcement) Channel() discord.Channel {
	return discord.Channel{ServerID: string(a.game.Server), ID: string(a.game.Parent)}
}

func (a announcement) Draw() discord.Message { return a.service.DrawAnnouncement(a.game) }

func (a announcement) Note(ctx context.Context, event delivery.Event) (delivery.Record, delivery.Work, error) {
	var work delivery.Work
	game, err := a.service.update(ctx, byID(a.game.ID), func(c *change) error {
		work = c.announcement(event)
		return nil
	})
	return announcement{board{a.service, game}}, work, err
}

func (c *change) announcement(event delivery.Event) (work delivery.Work) {
	c.Announcement, work = delivery.Next(announcement{board{c.service, c.Game}}.State(), event, c.now)
	return work
}

// updateAnnouncement asks for a paint if the change alters who plays, or how it ended.
func (c *change) updateAnnouncement() {
	before := &c.before
	// A challenge that was given a thread still shows its buttons.
	wasABoard := c.Channel != before.Channel && before.Board.Message != ""
	same := !wasABoard && c.Players == before.Players && c.Match.Level == before.Match.Level && c.Live() == before.Live() && c.Annulled == before.Annulled
	if c.Parent == "" || same || c.service.Presence.Servers.Membership(c.Server) == presence.NotMember {
		return
	}
	// Discord gives a thread the id of the message that it was opened under.
	c.Announcement.Message = store.MessageID(c.Channel)
	c.announcement(delivery.Outdated{})
}

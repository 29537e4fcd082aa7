package games

import (
	"context"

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
		return c.dropEarlierComputerGames()
	})
}

// dropEarlierComputerGames keeps a person to one game against the computer in a
// channel, even though each of them has a thread, and so a seat, of its own.
func (c *change) dropEarlierComputerGames() error {
	challenger := c.Players[match.Challenger]
	ids, err := c.tx.LiveGamesOf(c.Server, challenger)
	if err != nil {
		return err
	}
	games, err := List(c.tx, challenger, ids)
	for _, game := range games {
		if err == nil && game.Parent == c.Parent && game.Match.Level != match.Human {
			err = c.dropOther(game.ID)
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

func (a announcement) Note(ctx context.Context, event delivery.Event) (delivery.Record, delivery.Step, error) {
	var step delivery.Step
	game, err := a.service.update(ctx, byID(a.game.ID), func(c *change) error {
		step = c.announcement(event)
		return nil
	})
	return announcement{board{a.service, game}}, step, err
}

func (c *change) announcement(event delivery.Event) (step delivery.Step) {
	c.Announcement, step = delivery.Next(announcement{board{c.service, c.Game}}.State(), event, c.now)
	return step
}

// updateAnnouncement asks for a paint if the change alters who plays, or how it ended.
func (c *change) updateAnnouncement() {
	before := &c.before
	same := c.Players == before.Players && c.Match.Level == before.Match.Level && c.Live() == before.Live() && c.Annulled == before.Annulled
	if c.Parent == "" || same || c.service.Presence.Servers.Membership(c.Server) == presence.NotMember {
		return
	}
	// Discord gives a thread the id of the message that it was opened under.
	c.Announcement.Message = store.MessageID(c.Channel)
	c.announcement(delivery.Outdated{})
}

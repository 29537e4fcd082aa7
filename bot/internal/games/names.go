package games

import (
	"context"

	"github.com/quarto-bot/quartobot/bot/internal/delivery"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// showName gives the picture a player's name, unless a moderator has hidden them:
// AutoMod can't read a picture.
func (c *change) showName(who Person, player *store.Player) {
	if seat, playing := c.Seat(who.User); playing && !player.Hidden {
		c.Names[seat] = who.PictureName
	}
}

// HideName takes the name of someone who was just hidden off their live boards in a server.
func (s *Service) HideName(ctx context.Context, server store.ServerID, user store.UserID) error {
	return s.updateEach(ctx, liveAnywhere(user), func(c *change) error {
		seat, playing := c.Seat(user)
		if !playing || c.Server != server || c.Names[seat] == "" {
			return errUnchanged
		}
		c.Names[seat] = ""
		c.board(delivery.Outdated{})
		return nil
	})
}

// refreshName reads nothing unless the name has changed. A reaction comes with no name.
func (c *change) refreshName(who Person, seat match.Seat) error {
	if who.PictureName == "" || who.PictureName == c.Names[seat] {
		return nil
	}
	player, err := c.tx.Peek().Player(c.Server, who.User)
	if err == nil {
		c.showName(who, player)
	}
	return err
}

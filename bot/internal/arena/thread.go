package arena

import (
	"context"

	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// Relocate moves a game that was never shown into a thread made for it. It fails
// with ErrStale once a paint has begun in its channel. The board is to be painted.
func (a *Arena) Relocate(ctx context.Context, game *store.Game, thread store.ChannelID) (*store.Game, error) {
	return a.update(ctx, byID(game.ID), func(c *change) error {
		if c.Board.Seq != game.Board.Seq || c.Board.Message != "" {
			return ErrStale
		}
		c.Parent, c.Channel, c.Board.RepaintAt = c.Channel, thread, c.now.Add(lease)
		return c.dropEarlierComputerGames()
	})
}

// dropEarlierComputerGames does for games in threads what a seat does in a channel.
func (c *change) dropEarlierComputerGames() error {
	challenger := c.Players[match.Challenger]
	ids, err := c.tx.LiveGamesOf(c.Server, challenger)
	if err != nil {
		return err
	}
	games, err := list(c.tx, challenger, ids)
	for _, game := range games {
		if err == nil && game.Live() && game.Parent == c.Parent && game.Match.Level != match.Human {
			err = open(c.tx, game.Game, c.now).drop()
		}
	}
	return err
}

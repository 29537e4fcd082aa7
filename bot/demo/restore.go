package demo

import (
	"cmp"
	"context"
	"errors"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine/match"
)

// restoreThreads gives the games of an earlier run their threads back.
func (c *club) restoreThreads(ctx context.Context) error {
	live, err := c.liveGames(ctx)
	for _, game := range live {
		if parent := cmp.Or(game.Parent, game.ThreadOf); parent != "" {
			c.sim.RestoreChannel(discordsim.Channel{
				ID: discordsim.ID(game.Channel), Kind: discordsim.Thread, Guild: serverID, Parent: discordsim.ID(parent),
				Name: view.View{Language: i18n.For(game.Language)}.ThreadName(game, game.Names[match.Challenger], game.Names[match.Opponent]),
			})
		}
	}
	return err
}

// restoreBoards tells the bot that the boards of an earlier run were deleted, so
// that it posts new ones. The simulator keeps no message between runs.
func (c *club) restoreBoards(ctx context.Context) error {
	live, err := c.liveGames(ctx)
	for _, game := range live {
		if game.Board.TokenOnly {
			// The bot can't post there unasked, so the member who has the app asks.
			_, unanswered := c.sim.As(c.members[0].User, discordsim.Channel{ID: friendsDMID}).Run(ctx, "/quarto board")
			err = errors.Join(err, unanswered)
		} else if game.Board.Message != "" {
			c.sim.LoseMessage(discordsim.ID(game.Channel), discordsim.ID(game.Board.Message))
		}
	}
	return err
}

// restorePosts does the same for the post of each tournament that isn't over.
func (c *club) restorePosts(ctx context.Context) error {
	tournaments, err := c.openTournaments(ctx)
	for _, t := range tournaments {
		if t.Post.Message != "" {
			c.sim.LoseMessage(discordsim.ID(t.Channel), discordsim.ID(t.Post.Message))
		}
	}
	return err
}

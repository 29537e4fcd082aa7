package demo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync/atomic"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/view"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/store"
)

// A database kept with --db holds these ids, so they must never change. They are
// far too small to be given out by the real Discord.
const (
	serverID       = "1000"
	firstChannelID = 2001
	firstMemberID  = 3001
	firstDMID      = 4001
	friendsDMID    = "5001"
)

// Add to the end of these lists, since an id follows from its place.
var (
	channelNames = []string{"quarto", "club"}
	memberNames  = []string{
		"Player One", "Player Two", "Player Three", "Player Four", "Player Five", "Player Six", "Player Seven", "Player Eight",
	}
)

// Members take these in turn, so that a tournament has favourites and a newcomer can win.
var memberLevels = []match.Level{match.Medium, match.Easy}

// club is the simulated server and its members. It reads the bot's store to learn
// who is awaited, and never writes to it.
type club struct {
	environment
	sim     *discordsim.Sim
	store   *store.Store
	members []member

	changes   *changes
	attention *attention
	// autoplay is the switch that lets the other members play by themselves.
	autoplay atomic.Bool
}

type member struct {
	discordsim.User
	// key names the member in the page's address.
	key string
	// dm is their DM with the bot.
	dm discordsim.ID
	// level is how well they play by themselves.
	level match.Level
}

func nthID(first, n int) discordsim.ID { return discordsim.ID(strconv.Itoa(first + n)) }

// openClub must run before the bot connects, which would otherwise find the
// channels of its games missing, and close those games.
func openClub(ctx context.Context, sim *discordsim.Sim, games *store.Store, env environment) (*club, error) {
	changes := watchCommits(games)
	c := &club{environment: env, sim: sim, store: games, changes: changes, attention: newAttention(changes)}
	server := sim.AddGuild(discordsim.Guild{ID: serverID, Name: "Demo"})
	for i, name := range channelNames {
		sim.RestoreChannel(discordsim.Channel{ID: nthID(firstChannelID, i), Kind: discordsim.TextChannel, Name: name, Guild: serverID})
	}
	for i, name := range memberNames {
		user := discordsim.User{ID: nthID(firstMemberID, i), Name: name, HasApp: i == 0}
		m := member{User: sim.AddUser(user), key: strconv.Itoa(i + 1), dm: nthID(firstDMID, i), level: memberLevels[i%len(memberLevels)]}
		sim.RestoreChannel(discordsim.Channel{ID: m.dm, Kind: discordsim.DM, Recipient: m.ID})
		c.members = append(c.members, m)
	}
	sim.RestoreChannel(discordsim.Channel{ID: friendsDMID, Kind: discordsim.DM, Recipient: c.members[0].ID, Friend: c.members[1].ID})
	c.addRoles(server)
	if err := c.restoreThreads(ctx); err != nil {
		return nil, fmt.Errorf("read the demo's games: %w", err)
	}
	return c, nil
}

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

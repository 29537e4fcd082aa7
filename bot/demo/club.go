package demo

import (
	"context"
	"fmt"
	"strconv"
	"sync/atomic"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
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

// Members who play by themselves take these levels in turn, so that a tournament has favourites and a newcomer can win.
var memberLevels = []match.Level{match.Medium, match.Easy}

// club is the simulated server and its members. It reads the bot's store to learn
// whose turn it is, and never writes to it.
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

package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// runShards applies from the next start on.
func (c *club) runShards(text string) {
	c.Helper()
	var err error
	c.config.Shards, err = bot.ParseShards(text)
	c.must(err)
}

func newShardedClub(t *testing.T, count int) *club {
	t.Helper()
	t.Parallel()
	c := newClosedClub(t)
	c.sim.SetSharding(discordsim.Sharding{Recommended: count})
	c.launch()
	c.connectedOn(count)
	return c
}

func (c *club) connectedOn(shards int) {
	c.Helper()
	c.until(func() bool { return len(c.sim.Shards()) == shards })
	c.settle()
}

// serverOn returns the channel of a new server on one shard of count.
func (c *club) serverOn(index, count int) discordsim.Channel {
	return c.sim.AddChannel(c.sim.AddGuildOn(index, count, discordsim.Guild{Name: "sharded"}), "quarto")
}

func (c *club) tableIn(channel discordsim.Channel) *table {
	c.Helper()
	return c.seat(c.person("first").in(channel), c.person("second").in(channel), "")
}

func TestTheRecommendedShardsConnectInTurnAndInstallOnce(t *testing.T) {
	t.Parallel()
	const spacing = 200 * time.Millisecond
	c := newClosedClub(t)
	c.sim.SetSharding(discordsim.Sharding{Recommended: 5, Lanes: 2, IdentifyEvery: spacing})
	c.tune = func(timing *discord.Timing) { timing.IdentifyEvery = spacing }
	c.launch()
	c.connectedOn(5)
	equal(c, "shards", fmt.Sprint(c.sim.Shards()), "[0/5 1/5 2/5 3/5 4/5]")
	for index := range 5 {
		c.tableIn(c.serverOn(index, 5)).play("0a1")
	}
	equal(c, "commands registered", c.sim.Count(discordsim.RoutePutGlobalCommands), 1)
	equal(c, "emojis uploaded", c.sim.Count(discordsim.RouteCreateEmoji), 16)
}

func TestTheFirstShardsAnswerWhileTheLaterOnesWait(t *testing.T) {
	t.Parallel()
	c := newClosedClub(t)
	c.sim.SetSharding(discordsim.Sharding{Recommended: 3, Lanes: 2, IdentifyEvery: time.Hour})
	c.tune = func(timing *discord.Timing) { timing.IdentifyEvery = time.Hour }
	c.launch()
	c.connectedOn(2)
	c.tableIn(c.serverOn(1, 3)).play("0a1")
	equal(c, "shards", fmt.Sprint(c.sim.Shards()), "[0/3 1/3]")
}

func TestAShardThatIsAwayHoldsItsOwnClocksAndNoOthers(t *testing.T) {
	c := newShardedClub(t, 2)
	served, away := c.tableIn(c.serverOn(0, 2)), c.tableIn(c.serverOn(1, 2))
	served.play("0a1 1b1")
	away.play("0a1 1b1")
	admit := c.sim.RefuseShard(1)
	c.untilLogged("shard=1/2")
	c.wait(6 * time.Minute)
	served.mover.board().wonBy(served.waiter)
	away.mover.board().says("choose a piece")

	admit()
	c.connectedOn(2)
	away.mover.board().says("choose a piece", c.countdown(5*time.Minute))
	c.wait(5 * time.Minute)
	equal(c, "the game is over", away.mover.board().isResult(), true)
}

func TestOutgrownShardsAreReplacedAndCostNoClock(t *testing.T) {
	c := newShardedClub(t, 2)
	game := c.tableIn(c.serverOn(2, 3))
	game.play("0a1")
	c.wait(4 * time.Minute)
	c.wait(59 * time.Second)
	c.sim.SetSharding(discordsim.Sharding{Recommended: 3, Required: 3})
	c.sim.CloseGateway(4011)
	c.connectedOn(3)
	c.wait(time.Second)
	game.mover.hasOneBoard("choose a piece", c.countdown(5*time.Minute-time.Second))
	game.give("1")
}

func TestAProcessLeavesOtherShardsAlone(t *testing.T) {
	c := newShardedClub(t, 2)
	mine, theirs := c.serverOn(1, 2), c.serverOn(0, 2)
	served, left := c.tableIn(mine), c.tableIn(theirs)
	served.play("0a1 1b1")
	left.play("0a1 1b1")
	for _, channel := range []discordsim.Channel{mine, theirs} {
		c.moderator().in(channel).types("/quarto-admin puzzle channel:<#" + string(channel.ID) + ">")
	}
	puzzlesIn := func(channel discordsim.Channel) (count int) {
		for _, m := range served.mover.in(channel).client.Messages() {
			if !m.Ephemeral() && strings.Contains(m.Content, "Daily puzzle") {
				count++
			}
		}
		return count
	}

	c.runShards("1/2")
	c.restart(0)
	c.wait(31 * day)
	served.mover.board().wonBy(served.waiter)
	equal(c, "puzzles here", puzzlesIn(mine), 2)
	equal(c, "puzzles there", puzzlesIn(theirs), 1)
	equal(c, "commands registered", c.sim.Count(discordsim.RoutePutGlobalCommands), 1)

	c.runShards("0/2")
	c.restart(0)
	left.mover.hasOneBoard("choose a piece", c.countdown(5*time.Minute))
	left.give("2")
	equal(c, "puzzles there", puzzlesIn(theirs), 2)
	equal(c, "a server was taken for gone", strings.Contains(c.log.String(), "removed the bot"), false)
}

func TestBadShardsEndTheStartWithOneSentence(t *testing.T) {
	h := newHost(t)
	h.refuses("QUARTO_SHARDS can't be read: shards count from 0, so the last of 16 is 15", "QUARTO_SHARDS=1-16/16")
	h.refuses("can't share a file", "QUARTO_SHARDS=0-3/16")
	h.sim.SetSharding(discordsim.Sharding{Required: 2})
	h.refuses("raise the total in QUARTO_SHARDS", "QUARTO_SHARDS=0/1")
}

package transcripts_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestTheRecommendedShardsConnectInTurnAndInstallOnce(t *testing.T) {
	t.Parallel()
	const spacing = 200 * time.Millisecond
	c := bottest.NewClosedClub(t)
	c.Sim.SetSharding(discordsim.Sharding{Recommended: 5, Lanes: 2, IdentifyEvery: spacing})
	c.Tune = func(timing *discord.Timing) { timing.IdentifyEvery = spacing }
	c.Launch()
	c.ConnectedOn(5)
	bottest.Equal(c, "shards", fmt.Sprint(c.Sim.Shards()), "[0/5 1/5 2/5 3/5 4/5]")
	for index := range 5 {
		c.TableIn(c.ServerOn(index, 5)).Play("0a1")
	}
	bottest.Equal(c, "commands registered", c.Sim.Count(discordsim.RoutePutGlobalCommands), 1)
	bottest.Equal(c, "emojis uploaded", c.Sim.Count(discordsim.RouteCreateEmoji), 32)
}

func TestTheFirstShardsAnswerWhileTheLaterOnesWait(t *testing.T) {
	t.Parallel()
	c := bottest.NewClosedClub(t)
	c.Sim.SetSharding(discordsim.Sharding{Recommended: 3, Lanes: 2, IdentifyEvery: time.Hour})
	c.Tune = func(timing *discord.Timing) { timing.IdentifyEvery = time.Hour }
	c.Launch()
	c.ConnectedOn(2)
	c.TableIn(c.ServerOn(1, 3)).Play("0a1")
	bottest.Equal(c, "shards", fmt.Sprint(c.Sim.Shards()), "[0/3 1/3]")
}

func TestAShardThatIsAwayHoldsItsOwnClocksAndNoOthers(t *testing.T) {
	c := bottest.NewShardedClub(t, 2)
	served, away := c.TableIn(c.ServerOn(0, 2)), c.TableIn(c.ServerOn(1, 2))
	served.Play("0a1 1b1")
	away.Play("0a1 1b1")
	admit := c.Sim.RefuseShard(1)
	c.UntilLogged("shard=1/2")
	c.Wait(6 * time.Minute)
	served.Mover.Board().WonBy(served.Waiter)
	away.Mover.Board().Says("choose a piece")

	admit()
	c.ConnectedOn(2)
	away.Mover.Board().Says("choose a piece", c.Countdown(5*time.Minute))
	c.Wait(5 * time.Minute)
	bottest.Equal(c, "the game is over", away.Mover.Board().IsResult(), true)
}

func TestOutgrownShardsAreReplacedAndCostNoClock(t *testing.T) {
	c := bottest.NewShardedClub(t, 2)
	game := c.TableIn(c.ServerOn(2, 3))
	game.Play("0a1")
	c.Wait(4 * time.Minute)
	c.Wait(59 * time.Second)
	c.Sim.SetSharding(discordsim.Sharding{Recommended: 3, Required: 3})
	c.Sim.CloseGateway(4011)
	c.ConnectedOn(3)
	c.Wait(time.Second)
	game.Mover.HasOneBoard("choose a piece", c.Countdown(5*time.Minute-time.Second))
	game.Give("1")
}

func TestAProcessLeavesOtherShardsAlone(t *testing.T) {
	c := bottest.NewShardedClub(t, 2)
	mine, theirs := c.ServerOn(1, 2), c.ServerOn(0, 2)
	served, left := c.TableIn(mine), c.TableIn(theirs)
	served.Play("0a1 1b1")
	left.Play("0a1 1b1")
	for _, channel := range []discordsim.Channel{mine, theirs} {
		c.Moderator().In(channel).Types("/quarto-admin puzzle channel:<#" + string(channel.ID) + ">")
	}
	puzzlesIn := func(channel discordsim.Channel) (count int) {
		for _, m := range served.Mover.In(channel).Client.Messages() {
			if !m.Ephemeral() && strings.Contains(m.Content, "Daily puzzle") {
				count++
			}
		}
		return count
	}

	c.RunShards("1/2")
	c.Restart(0)
	c.Wait(31 * bottest.Day)
	served.Mover.Board().WonBy(served.Waiter)
	bottest.Equal(c, "puzzles here", puzzlesIn(mine), 2)
	bottest.Equal(c, "puzzles there", puzzlesIn(theirs), 1)
	bottest.Equal(c, "commands registered", c.Sim.Count(discordsim.RoutePutGlobalCommands), 1)

	c.RunShards("0/2")
	c.Restart(0)
	left.Mover.HasOneBoard("choose a piece", c.Countdown(5*time.Minute))
	left.Give("2")
	bottest.Equal(c, "puzzles there", puzzlesIn(theirs), 2)
	bottest.Equal(c, "a server was taken for gone", strings.Contains(c.Logs.String(), "removed the bot"), false)
}

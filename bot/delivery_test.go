package bot_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// lose swallows every request on the routes, and reports each on the channel.
func (c *club) lose(routes ...discordsim.Route) <-chan struct{} {
	lost := make(chan struct{}, 100)
	c.sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		if !slices.Contains(routes, request.Route) {
			return discordsim.Pass()
		}
		lost <- struct{}{}
		return discordsim.Swallow()
	})
	return lost
}

func TestABoardCatchesUpAfterAStopBetweenCommitAndEdit(t *testing.T) {
	game := newClub(t).newTable("")
	game.give("0")
	lost := game.lose(discordsim.RouteCallback, discordsim.RouteEditMessage)
	_, err := game.mover.client.StartTap(game.mover.board().ID, "a1")
	game.must(err)
	<-lost
	game.stop()
	game.mover.board().says("**place**")

	game.sim.Intercept(nil)
	game.restart(20 * time.Second)
	game.mover.board().says("choose a piece")
}

func TestALateEditDoesNotLeaveAnOldBoard(t *testing.T) {
	game := newClub(t).newTable("")
	game.give("0")
	held, release := make(chan struct{}), make(chan struct{})
	game.sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		if request.Route == discordsim.RouteEditMessage {
			game.sim.Intercept(nil)
			close(held)
			<-release
		}
		return discordsim.Pass()
	})
	_, err := game.waiter.client.Tap(game.ctx, game.waiter.taps("More").ID, "Offer a draw")
	game.must(err)
	<-held
	_, err = game.mover.client.Tap(game.ctx, game.mover.board().ID, "a1")
	game.must(err)
	close(release)
	game.settle()
	game.mover.board().says("**place**")

	game.wait(10 * time.Second)
	game.mover.board().says("choose a piece")
}

func TestAGameNeedsNoReactions(t *testing.T) {
	c := newClub(t)
	c.allow(discordsim.DefaultPermissions &^ discordsim.AddReactions)
	game := c.newTable("")
	game.play(threeInARow + " 3d1")
	game.mover.taps("Quarto!").wonBy(game.mover)
	equal(c, "tries at reacting", c.sim.Count(discordsim.RouteAddReaction), 1)
}

func TestLosingAccessStopsTheRetriesAndIsExplained(t *testing.T) {
	game := newClub(t).newTable("")
	game.give("0")
	game.allow(discordsim.DefaultPermissions &^ discordsim.ViewChannel)
	game.wait(45 * time.Second)
	requests := game.sim.Count()
	for range 20 {
		game.wait(10 * time.Second)
	}
	equal(game.club, "requests", game.sim.Count(), requests)

	game.mover.taps("a1").public("choose a piece")
	game.mover.latest().private("**View Channel**")
}

func TestWithoutTheRightToPostTheBoardIsEdited(t *testing.T) {
	game := newClub(t).newTable("pace:daily")
	game.play("0a1")
	game.allow(discordsim.DefaultPermissions &^ discordsim.SendMessages)
	game.wait(24 * time.Hour)
	game.mover.board().wonBy(game.waiter)
}

func TestADeletedBoardComesBackAndADeletedChannelClosesTheGame(t *testing.T) {
	game := newClub(t).newTable("")
	game.play("0a1")
	game.must(game.sim.DeleteMessage(game.mover.board().ID))
	game.settle()
	game.give("1")

	game.must(game.sim.DeleteChannel(game.channel.ID))
	game.settle()
	requests := game.sim.Count()
	game.wait(time.Hour)
	equal(game.club, "requests", game.sim.Count(), requests)
	game.mover.in(game.sim.AddChannel(game.guild, "other")).types("/quarto leaderboard").omits("1L").omits("1W")
}

func TestDeletionsDuringAnOutageAreFoundAtTheNextPaint(t *testing.T) {
	c := newClub(t)
	other := c.sim.AddChannel(c.guild, "other")
	kept, closed := c.newTable(""), c.seat(c.person("third").in(other), c.person("fourth").in(other), "")
	kept.play("0a1")
	closed.play("0a1")
	c.stop()
	c.must(c.sim.DeleteMessage(kept.mover.board().ID))
	c.must(c.sim.DeleteChannel(other.ID))
	c.restart(time.Minute)

	kept.mover.board().says("choose a piece")
	kept.mover.types("/quarto resign")
	c.wait(time.Hour)
	kept.mover.types("/quarto leaderboard").says("first", "second").omits("third")
}

func TestALostReplyIsMadeUpFor(t *testing.T) {
	game := newClub(t).newTable("")
	lost := game.lose(discordsim.RouteCallback)
	_, err := game.mover.client.StartRun("/give piece:light round short solid")
	game.must(err)
	<-lost
	game.settle()
	game.sim.Intercept(nil)
	game.waiter.board().says("**place**")
	equal(game.club, "boards", len(game.waiter.boards()), 1)
}

func TestAFailedBareCommandHarmsNothing(t *testing.T) {
	c := newClub(t)
	c.sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		if request.Route == discordsim.RoutePutGuildCommands {
			return discordsim.Fail(403, 50001)
		}
		return discordsim.Pass()
	})
	game := c.newTable("")
	game.play(threeInARow + " 3d1")
	game.mover.types("/quarto claim").wonBy(game.mover)
	c.logged("registering the bare /quarto failed")
	equal(c, "tries", c.sim.Count(discordsim.RoutePutGuildCommands), 1)
}

func TestADeletedBoardThatCantBeReplacedIsNotRetried(t *testing.T) {
	game := newClub(t).newTable("")
	game.allow(discordsim.DefaultPermissions &^ discordsim.SendMessages)
	game.must(game.sim.DeleteMessage(game.mover.board().ID))
	game.settle()
	equal(game.club, "refused posts", game.sim.Count(discordsim.RoutePostMessage), 2)
	game.mover.types("/quarto board").public("choose a piece")
	game.mover.latest().private("**Send Messages**")
}

func TestAChallengeThatARestartCutOffStillPings(t *testing.T) {
	c := newClub(t)
	first, second := c.person("first"), c.person("second")
	lost := c.lose(discordsim.RouteCallback, discordsim.RoutePostMessage)
	_, err := first.client.StartRun("/quarto start opponent:@second")
	c.must(err)
	<-lost
	c.stop()
	c.sim.Intercept(nil)
	c.restart(20 * time.Second)
	second.wasPinged(1)
}

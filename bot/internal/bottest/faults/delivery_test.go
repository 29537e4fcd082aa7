package faults_test

import (
	"context"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestABoardCatchesUpAfterAStopBetweenCommitAndEdit(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Give("0")
	lost := game.Lose(discordsim.RouteCallback, discordsim.RouteEditMessage)
	_, err := game.Mover.Client.StartTap(game.Mover.Board().ID, "a1")
	game.Must(err)
	<-lost
	game.Stop()
	game.Mover.Board().Says("**place**")

	game.Sim.Intercept(nil)
	game.Restart(20 * time.Second)
	game.Mover.Board().Says("choose a piece")
}

func TestALateEditDoesNotLeaveAnOldBoard(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Give("0")
	held, release := make(chan struct{}), make(chan struct{})
	game.Sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		if request.Route == discordsim.RouteEditMessage {
			game.Sim.Intercept(nil)
			close(held)
			<-release
		}
		return discordsim.Pass()
	})
	_, err := game.Waiter.Client.Tap(game.Ctx, game.Waiter.Taps("More").ID, "Offer a draw")
	game.Must(err)
	<-held
	_, err = game.Mover.Client.Tap(game.Ctx, game.Mover.Board().ID, "a1")
	game.Must(err)
	close(release)
	game.Settle()
	game.Mover.Board().Says("**place**")

	game.Wait(10 * time.Second)
	game.Mover.Board().Says("choose a piece")
}

func TestAGameNeedsNoReactions(t *testing.T) {
	c := bottest.NewClub(t)
	c.Allow(discordsim.DefaultPermissions &^ discordsim.AddReactions)
	game := c.NewTable("")
	game.Play(bottest.ThreeInARow + " 3d1")
	game.Mover.Taps("Quarto!").WonBy(game.Mover)
	bottest.Equal(c, "tries at reacting", c.Sim.Count(discordsim.RouteAddReaction), 1)
}

func TestLosingAccessStopsTheRetriesAndIsExplained(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Give("0")
	game.Allow(discordsim.DefaultPermissions &^ discordsim.ViewChannel)
	game.Wait(45 * time.Second)
	requests := game.Sim.Count()
	for range 20 {
		game.Wait(10 * time.Second)
	}
	bottest.Equal(game.Club, "requests", game.Sim.Count(), requests)

	game.Mover.Taps("a1").Public("choose a piece")
	game.Mover.Latest().Private("**View Channel**")
}

func TestWithoutTheRightToPostTheBoardIsEdited(t *testing.T) {
	game := bottest.NewClub(t).NewTable("pace:daily")
	game.Play("0a1")
	game.Allow(discordsim.DefaultPermissions &^ discordsim.SendMessages)
	game.Wait(24 * time.Hour)
	game.Mover.Board().WonBy(game.Waiter)
}

func TestADeletedBoardComesBackAndADeletedChannelClosesTheGame(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play("0a1")
	game.Must(game.Sim.DeleteMessage(game.Mover.Board().ID))
	game.Settle()
	game.Give("1")

	game.Must(game.Sim.DeleteChannel(game.Channel.ID))
	game.Settle()
	requests := game.Sim.Count()
	game.Wait(time.Hour)
	bottest.Equal(game.Club, "requests", game.Sim.Count(), requests)
	game.Mover.In(game.Sim.AddChannel(game.Guild, "other")).Types("/quarto leaderboard").Omits("1L").Omits("1W")
}

func TestDeletionsDuringAnOutageAreFoundAtTheNextPaint(t *testing.T) {
	c := bottest.NewClub(t)
	other := c.Sim.AddChannel(c.Guild, "other")
	kept, closed := c.NewTable(""), c.Seat(c.Person("third").In(other), c.Person("fourth").In(other), "")
	kept.Play("0a1")
	closed.Play("0a1")
	c.Stop()
	c.Must(c.Sim.DeleteMessage(kept.Mover.Board().ID))
	c.Must(c.Sim.DeleteChannel(other.ID))
	c.Restart(time.Minute)

	kept.Mover.Board().Says("choose a piece")
	kept.Mover.Types("/quarto resign")
	c.Wait(time.Hour)
	kept.Mover.Types("/quarto leaderboard").Says("first", "second").Omits("third")
}

func TestALostReplyIsMadeUpFor(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	lost := game.Lose(discordsim.RouteCallback)
	_, err := game.Mover.Client.StartRun("/give piece:light round short solid")
	game.Must(err)
	<-lost
	game.Settle()
	game.Sim.Intercept(nil)
	game.Waiter.Board().Says("**place**")
	bottest.Equal(game.Club, "boards", len(game.Waiter.Boards()), 1)
}

func TestAFailedBareCommandHarmsNothing(t *testing.T) {
	c := bottest.NewClub(t)
	c.Sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		if request.Route == discordsim.RoutePutGuildCommands {
			return discordsim.Fail(403, 50001)
		}
		return discordsim.Pass()
	})
	game := c.NewTable("")
	game.Play(bottest.ThreeInARow + " 3d1")
	game.Mover.Types("/quarto claim").WonBy(game.Mover)
	c.Logged("registering the bare /quarto failed")
	bottest.Equal(c, "tries", c.Sim.Count(discordsim.RoutePutGuildCommands), 1)
}

func TestADeletedBoardThatCantBeReplacedIsNotRetried(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Allow(discordsim.DefaultPermissions &^ discordsim.SendMessages)
	game.Must(game.Sim.DeleteMessage(game.Mover.Board().ID))
	game.Settle()
	bottest.Equal(game.Club, "refused posts", game.Sim.Count(discordsim.RoutePostMessage), 2)
	game.Mover.Types("/quarto board").Public("choose a piece")
	game.Mover.Latest().Private("**Send Messages**")
}

func TestAChallengeThatARestartCutOffStillPings(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	lost := c.Lose(discordsim.RouteCallback, discordsim.RoutePostMessage)
	_, err := first.Client.StartRun("/quarto start opponent:@second")
	c.Must(err)
	<-lost
	c.Stop()
	c.Sim.Intercept(nil)
	c.Restart(20 * time.Second)
	second.WasPinged(1)
}

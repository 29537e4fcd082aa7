package faults_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestAMoveShowsOnceAndPingsOnceWhateverBecomesOfItsRequests(t *testing.T) {
	const wait = 10 * time.Millisecond
	for name, verdict := range map[string]discordsim.Verdict{
		"429":              discordsim.RateLimit(discordsim.RouteLimit, wait),
		"global 429":       discordsim.RateLimit(discordsim.GlobalLimit, wait),
		"429 in HTML":      discordsim.RateLimit(discordsim.ProxyLimit, wait),
		"500":              discordsim.Fail(http.StatusInternalServerError, 0),
		"504 once applied": discordsim.FailAfter(http.StatusGatewayTimeout),
		"lost request":     discordsim.Swallow(),
		"lost reply":       discordsim.LoseReply(),
	} {
		t.Run(name, func(t *testing.T) {
			game := bottest.NewClub(t).NewTable("pace:daily")
			for turn, times := range []int64{1, 3, 5} {
				pings := len(game.Sim.Pings(game.Waiter.User.ID))
				game.Spoil(times, verdict, discordsim.RouteCallback, discordsim.RoutePostMessage)
				game.Mover.Sends("/give piece:" + []string{"light round short solid", "dark round short solid", "light square short solid"}[turn])
				game.Swap()
				game.Mover.HasOneBoard("**place**")
				game.Mover.WasPinged(pings + 1)

				game.Spoil(times, verdict, discordsim.RouteCallback, discordsim.RouteEditMessage)
				game.Mover.Presses([]string{"a1", "b2", "c3"}[turn])
				game.Mover.HasOneBoard("choose a piece")
			}
		})
	}
}

func TestAReplyThatIsNeverAnsweredIsFound(t *testing.T) {
	game := bottest.NewClub(t).NewTable("pace:daily")
	game.Spoil(1, discordsim.Stall(), discordsim.RouteCallback)
	_, err := game.Mover.Client.Run(game.Ctx, bottest.FirstGift)
	game.Must(err)
	game.Timers.Advance(game.App.Timing().DeferAfter)
	game.Settle()
	game.Waiter.HasOneBoard("**place**")
	game.Waiter.WasPinged(2)
}

func TestAnExpiredTokenSendsTheBoardThroughTheChannel(t *testing.T) {
	game := bottest.NewClub(t).NewTable("pace:daily")
	game.Sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		return discordsim.Expire(request)
	})
	callbacks := game.Sim.Count(discordsim.RouteCallback)
	game.Mover.Sends(bottest.FirstGift)
	game.Waiter.WasPinged(2)
	game.Waiter.Presses("a1")
	game.Waiter.HasOneBoard("choose a piece")
	bottest.Equal(game.Club, "callbacks", game.Sim.Count(discordsim.RouteCallback)-callbacks, 2)
}

func TestADeferredCommandStillPings(t *testing.T) {
	c := bottest.NewTunedClub(t, func(timing *discord.Timing) { timing.DeferAfter = 0 })
	first, second := c.Person("first"), c.Person("second")
	release := c.HoldWrites()
	answer, err := first.Client.Run(c.Ctx, "/quarto start opponent:@second")
	release()
	c.Must(err)
	bottest.Equal(c, "the answer", answer.Type, discordsim.DeferredReply)
	c.Settle()
	second.WasPinged(1)
	bottest.Equal(c, "messages", len(second.Client.Messages()), 1)
}

func TestNobodyLosesWhileTheirBoardCantBeDelivered(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play("0a1")
	game.Wait(time.Second)
	game.BreakDiscord()
	game.Mover.Presses(bottest.PieceButton("1"))
	game.Swap()
	game.Pass(time.Minute)
	game.Wait(10 * time.Minute)

	game.Sim.Intercept(nil)
	game.Wait(10 * time.Second)
	game.Mover.HasOneBoard("**place**", game.Countdown(5*time.Minute))
	game.Mover.Taps("b1").Public("choose a piece")
	game.Wait(5 * time.Minute)
	game.Mover.Board().WonBy(game.Waiter)
}

func TestRetriesSlowDownAndStillEndWithin20SecondsOfARecovery(t *testing.T) {
	c := bottest.NewClub(t)
	var games []*bottest.Table
	for range 3 {
		games = append(games, c.NewTable(""))
		games[len(games)-1].Give("0")
	}
	// Unlike a 503, this is tried once a paint.
	c.Spoil(bottest.Always, discordsim.Fail(http.StatusBadRequest, 0))
	for _, game := range games {
		game.Mover.Presses("a1")
	}
	c.Pass(310 * time.Second)
	requests := c.Sim.Count()
	c.Pass(100 * time.Second)
	bottest.Equal(c, "requests for three boards in 100 s", c.Sim.Count()-requests, 10)

	c.Sim.Intercept(nil)
	c.Pass(20 * time.Second)
	for _, game := range games {
		game.Mover.HasOneBoard("choose a piece")
	}
}

func TestABoardThatFailsForADayEndsItsGameUnrated(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play("0a1")
	game.Spoil(bottest.Always, discordsim.Fail(http.StatusBadRequest, 50035))
	game.Wait(45 * time.Second)
	for range 70 {
		game.Wait(time.Hour)
	}
	requests := game.Sim.Count()
	game.Pass(time.Minute)
	game.Wait(time.Hour)
	bottest.Equal(game.Club, "requests", game.Sim.Count(), requests)
	game.Sim.Intercept(nil)
	game.Mover.Types("/quarto resign").Private()
	game.Mover.Types("/quarto leaderboard").Omits("1L")
}

func TestAPanicCostsOneInteractionAndIsApologisedFor(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Give("0")
	mend := game.App.Break()
	game.Mover.Taps("a1").Private("Sorry")
	game.Join(discordsim.User{Name: "third", Locale: "fr"}).Types("/quarto aide").Private("Désolé")
	bottest.Equal(game.Club, "suggestions", game.Mover.Suggested("/place cell:"), "")
	game.Settle()
	mend()
	game.Mover.Taps("a1").Public("choose a piece")
	game.Logged("a handler panicked")
}

func TestTheBareCommandIsTriedAgainAfterAPassingFailure(t *testing.T) {
	c := bottest.NewClub(t)
	c.Spoil(3, discordsim.Fail(http.StatusBadGateway, 0), discordsim.RoutePutGuildCommands)
	game := c.NewTable("")
	game.Play(bottest.ThreeInARow + " 3d1")
	game.Mover.Types("/quarto").WonBy(game.Mover)
}

package bot_test

import (
	"context"
	"net/http"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

const (
	always    = 1 << 30
	firstGift = "/give piece:light round short solid"
)

func newTunedClub(t *testing.T, tune func(*discord.Timing)) *club {
	t.Helper()
	t.Parallel()
	c := newClosedClub(t)
	c.tune = tune
	c.start()
	return c
}

// spoil gives a verdict to the next few requests on the routes, or on any.
func (c *club) spoil(times int64, verdict discordsim.Verdict, routes ...discordsim.Route) {
	var seen atomic.Int64
	c.sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		if (len(routes) == 0 || slices.Contains(routes, request.Route)) && seen.Add(1) <= times {
			return verdict
		}
		return discordsim.Pass()
	})
}

func (c *club) breakDiscord() { c.spoil(always, discordsim.Fail(http.StatusServiceUnavailable, 0)) }

// pass moves the clock in steps of ten seconds, so that every retry has its turn.
func (c *club) pass(duration time.Duration) {
	c.Helper()
	for range duration / (10 * time.Second) {
		c.wait(10 * time.Second)
	}
}

// sends types a command whose answer may never come.
func (p person) sends(line string) {
	p.Helper()
	_, err := p.client.StartRun(line)
	p.must(err)
	p.settle()
}

// presses taps a button whose answer may never come.
func (p person) presses(button string) {
	p.Helper()
	_, err := p.client.StartTap(p.board().ID, button)
	p.must(err)
	p.settle()
}

func (p person) hasOneBoard(parts ...string) {
	p.Helper()
	equal(p.club, "boards", len(p.boards()), 1)
	p.board().says(parts...)
}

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
			game := newClub(t).newTable("pace:daily")
			for turn, times := range []int64{1, 3, 5} {
				pings := len(game.sim.Pings(game.waiter.user.ID))
				game.spoil(times, verdict, discordsim.RouteCallback, discordsim.RoutePostMessage)
				game.mover.sends("/give piece:" + []string{"light round short solid", "dark round short solid", "light square short solid"}[turn])
				game.swap()
				game.mover.hasOneBoard("**place**")
				game.mover.wasPinged(pings + 1)

				game.spoil(times, verdict, discordsim.RouteCallback, discordsim.RouteEditMessage)
				game.mover.presses([]string{"a1", "b2", "c3"}[turn])
				game.mover.hasOneBoard("choose a piece")
			}
		})
	}
}

func TestAReplyThatIsNeverAnsweredIsFound(t *testing.T) {
	game := newTunedClub(t, func(timing *discord.Timing) { timing.Call = 1500 * time.Millisecond }).newTable("pace:daily")
	game.spoil(1, discordsim.Stall(), discordsim.RouteCallback)
	game.mover.sends(firstGift)
	game.waiter.hasOneBoard("**place**")
	game.waiter.wasPinged(2)
}

func TestAnExpiredTokenSendsTheBoardThroughTheChannel(t *testing.T) {
	game := newClub(t).newTable("pace:daily")
	game.sim.Intercept(func(_ context.Context, request discordsim.Request) discordsim.Verdict {
		return discordsim.Expire(request)
	})
	callbacks := game.sim.Count(discordsim.RouteCallback)
	game.mover.sends(firstGift)
	game.waiter.wasPinged(2)
	game.waiter.presses("a1")
	game.waiter.hasOneBoard("choose a piece")
	equal(game.club, "callbacks", game.sim.Count(discordsim.RouteCallback)-callbacks, 2)
}

func TestADeferredCommandStillPings(t *testing.T) {
	c := newTunedClub(t, func(timing *discord.Timing) { timing.DeferAfter = time.Millisecond })
	first, second := c.person("first"), c.person("second")
	release := c.holdWrites()
	answer, err := first.client.Run(c.ctx, "/quarto start opponent:@second")
	release()
	c.must(err)
	equal(c, "the answer", answer.Type, discordsim.DeferredReply)
	c.settle()
	second.wasPinged(1)
	equal(c, "messages", len(second.client.Messages()), 1)
}

func TestNobodyLosesWhileTheirBoardCantBeDelivered(t *testing.T) {
	game := newClub(t).newTable("")
	game.play("0a1")
	game.wait(time.Second)
	game.breakDiscord()
	game.mover.presses(pieceButton("1"))
	game.swap()
	game.pass(time.Minute)
	game.wait(10 * time.Minute)

	game.sim.Intercept(nil)
	game.wait(10 * time.Second)
	game.mover.hasOneBoard("**place**", game.countdown(5*time.Minute))
	game.mover.taps("b1").public("choose a piece")
	game.wait(5 * time.Minute)
	game.mover.board().wonBy(game.waiter)
}

func TestRetriesSlowDownAndStillEndWithin20SecondsOfARecovery(t *testing.T) {
	c := newClub(t)
	var games []*table
	for range 3 {
		games = append(games, c.newTable(""))
		games[len(games)-1].give("0")
	}
	// Unlike a 503, this is tried once a paint.
	c.spoil(always, discordsim.Fail(http.StatusBadRequest, 0))
	for _, game := range games {
		game.mover.presses("a1")
	}
	c.pass(310 * time.Second)
	requests := c.sim.Count()
	c.pass(100 * time.Second)
	equal(c, "requests for three boards in 100 s", c.sim.Count()-requests, 10)

	c.sim.Intercept(nil)
	c.pass(20 * time.Second)
	for _, game := range games {
		game.mover.hasOneBoard("choose a piece")
	}
}

func TestABoardThatFailsForADayEndsItsGameUnrated(t *testing.T) {
	game := newClub(t).newTable("")
	game.play("0a1")
	game.spoil(always, discordsim.Fail(http.StatusBadRequest, 50035))
	game.wait(45 * time.Second)
	for range 70 {
		game.wait(time.Hour)
	}
	requests := game.sim.Count()
	game.pass(time.Minute)
	game.wait(time.Hour)
	equal(game.club, "requests", game.sim.Count(), requests)
	game.sim.Intercept(nil)
	game.mover.types("/quarto resign").private()
	game.mover.types("/quarto leaderboard").omits("1L")
}

func TestAPanicCostsOneInteractionAndIsApologisedFor(t *testing.T) {
	game := newClub(t).newTable("")
	game.give("0")
	mend := game.process.Break()
	game.mover.taps("a1").private("Sorry")
	game.join(discordsim.User{Name: "third", Locale: "fr"}).types("/quarto aide").private("Désolé")
	equal(game.club, "suggestions", game.mover.suggested("/place cell:"), "")
	game.settle()
	mend()
	game.mover.taps("a1").public("choose a piece")
	game.logged("a handler panicked")
}

func TestTheBareCommandIsTriedAgainAfterAPassingFailure(t *testing.T) {
	c := newClub(t)
	c.spoil(3, discordsim.Fail(http.StatusBadGateway, 0), discordsim.RoutePutGuildCommands)
	game := c.newTable("")
	game.play(threeInARow + " 3d1")
	game.mover.types("/quarto").wonBy(game.mover)
}

// holdWrites is a disk that is slow until it is released.
func (c *club) holdWrites() (release func()) {
	held, released := make(chan struct{}), make(chan struct{})
	go func() {
		_ = c.process.Store().Update(c.ctx, func(*store.Tx) error {
			close(held)
			<-released
			return nil
		})
	}()
	<-held
	return func() { close(released) }
}

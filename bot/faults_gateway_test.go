package bot_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func impatient(timing *discord.Timing) { timing.Ack = 500 * time.Millisecond }

func (c *club) reconnected() {
	c.Helper()
	c.settle() // Wakes the timers, which find a silence out.
	c.until(c.sim.Connected)
	c.settle()
}

func TestARepeatedEventActsOnceAndIsAnsweredOnce(t *testing.T) {
	c := newClub(t)
	c.sim.RepeatEvents(true)
	game := c.newTable("")
	game.mover.types(firstGift).public()
	game.waiter.types("/quarto board").public()
	game.waiter.taps("a1").public()
	game.waiter.hasOneBoard("choose a piece")
	equal(c, "callbacks", c.sim.Count(discordsim.RouteCallback), 5)
}

func TestReorderedEventsLeaveOneSoundBoard(t *testing.T) {
	game := newClub(t).newTable("")
	game.give("0")
	release := game.sim.ReorderEvents()
	game.mover.presses("a1")
	game.mover.presses("b1")
	game.must(game.sim.DeleteMessage(game.mover.board().ID))
	release()
	game.settle()
	game.pass(20 * time.Second)
	game.mover.hasOneBoard("choose a piece")
	placed := strings.Count(game.mover.board().Attachments[0].AltText, "light round short solid")
	equal(game.club, "pieces placed", placed, 1)
}

func TestABrokenGatewayCostsNoClock(t *testing.T) {
	for name, harm := range map[string]func(*discordsim.Sim){
		"dropped":           (*discordsim.Sim).DropGateway,
		"silent":            (*discordsim.Sim).SilenceGateway,
		"op 7":              (*discordsim.Sim).AskToReconnect,
		"op 9":              (*discordsim.Sim).InvalidateSessions,
		"close code 4009":   func(s *discordsim.Sim) { s.CloseGateway(4009) },
		"op 7 before READY": func(s *discordsim.Sim) { s.AskToReconnectBeforeReady(); s.SilenceGateway() },
	} {
		t.Run(name, func(t *testing.T) {
			game := newTunedClub(t, impatient).newTable("")
			game.play("0a1")
			game.wait(5*time.Minute - 2*time.Second)
			// No new session may start until the deadline has passed.
			game.spoil(always, discordsim.Fail(http.StatusBadGateway, 0), discordsim.RouteGatewayBot)
			harm(game.sim)
			game.clock.Advance(time.Minute)
			game.sim.Intercept(nil)
			game.reconnected()
			game.mover.hasOneBoard("choose a piece", game.countdown(5*time.Minute))
			game.give("1")
		})
	}
}

func TestAMoveMadeWhileTheGatewayWasSilentIsReplayedOnce(t *testing.T) {
	game := newTunedClub(t, impatient).newTable("")
	game.sim.SilenceGateway()
	game.mover.sends(firstGift)
	game.clock.Advance(time.Minute)
	game.reconnected()
	game.pass(20 * time.Second)
	game.waiter.hasOneBoard("**place**")
}

func TestAFatalCloseCodeEndsTheRunWithASentence(t *testing.T) {
	t.Parallel()
	for _, code := range []int{4004, 4010, 4011, 4012, 4013, 4014} {
		c := newClosedClub(t)
		c.runShards("0/1")
		ended := make(chan error, 1)
		go func() { ended <- bot.Run(c.ctx, c.config) }()
		c.until(c.sim.Connected)
		c.sim.CloseGateway(code)
		err := <-ended
		named := strings.Contains(fmt.Sprint(err), strconv.Itoa(code)+": ")
		equal(c, fmt.Sprint(code, " is explained by ", err), named || code == 4004 && errors.Is(err, bot.ErrTokenRefused), true)
	}
}

func TestWhatFailedToInstallIsInstalledAfterAReconnection(t *testing.T) {
	for _, route := range []discordsim.Route{discordsim.RoutePutGlobalCommands, discordsim.RouteCreateEmoji} {
		t.Run(string(route), func(t *testing.T) {
			t.Parallel()
			c := newClosedClub(t)
			c.spoil(2, discordsim.Fail(http.StatusBadRequest, 0), route)
			c.launch()
			c.until(func() bool { return c.sim.Count(route) == 2 })
			c.sim.DropGateway()
			c.reconnected()
			c.newTable("").mover.taps(pieceButton("f")).public("**place**")
		})
	}
}

func TestACrashLoopSpreadsItsLastIdentifiesOverTheDay(t *testing.T) {
	t.Parallel()
	for remaining, pause := range map[int]string{0: "24h0m0s", 23: "1h0m0s"} {
		c := newClosedClub(t)
		c.sim.LimitSessionStarts(remaining, 24*time.Hour)
		c.runUntilLogged("too often today; waiting\" for=" + pause)
		equal(c, "sessions", c.sim.Sequence(), 0)
	}
}

func (c *club) runUntilLogged(text string) {
	c.Helper()
	ctx, stop := context.WithCancel(c.ctx)
	defer stop()
	ended := make(chan error, 1)
	go func() { ended <- bot.Run(ctx, c.config) }()
	c.untilLogged(text)
	stop()
	c.must(<-ended)
}

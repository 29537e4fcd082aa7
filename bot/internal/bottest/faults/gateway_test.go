package faults_test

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
	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestARepeatedEventActsOnceAndIsAnsweredOnce(t *testing.T) {
	c := bottest.NewClub(t)
	c.Sim.RepeatEvents(true)
	game := c.NewTable("")
	game.Mover.Types(bottest.FirstGift).Public()
	game.Waiter.Types("/quarto board").Public()
	game.Waiter.Taps("a1").Public()
	game.Waiter.HasOneBoard("choose a piece")
	bottest.Equal(c, "callbacks", c.Sim.Count(discordsim.RouteCallback), 5)
}

func TestReorderedEventsLeaveOneSoundBoard(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Give("0")
	release := game.Sim.ReorderEvents()
	game.Mover.Presses("a1")
	game.Mover.Presses("b1")
	game.Must(game.Sim.DeleteMessage(game.Mover.Board().ID))
	release()
	game.Settle()
	game.Pass(20 * time.Second)
	game.Mover.HasOneBoard("choose a piece")
	placed := strings.Count(game.Mover.Board().Attachments[0].AltText, "light round short solid")
	bottest.Equal(game.Club, "pieces placed", placed, 1)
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
			game := bottest.NewClub(t).NewTable("")
			game.Play("0a1")
			game.Wait(5*time.Minute - 2*time.Second)
			game.AwayFor(time.Minute, func() { harm(game.Sim) })
			game.Reconnected()
			game.Mover.HasOneBoard("choose a piece", game.Countdown(5*time.Minute))
			game.Give("1")
		})
	}
}

func TestAMoveMadeWhileTheGatewayWasSilentIsReplayedOnce(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Sim.SilenceGateway()
	game.Mover.Sends(bottest.FirstGift)
	game.Clock.Advance(time.Minute)
	game.Reconnected()
	game.Pass(20 * time.Second)
	game.Waiter.HasOneBoard("**place**")
}

// publicConfig is for the tests that start the bot as another program would.
func publicConfig(c *bottest.Club) bot.Config {
	return bot.Config{Token: c.Config.Token, APIURL: c.Config.APIURL, Database: c.Config.Database, Logger: c.Config.Logger}
}

func TestAFatalCloseCodeEndsTheRunWithASentence(t *testing.T) {
	t.Parallel()
	for _, code := range []int{4004, 4010, 4011, 4012, 4013, 4014} {
		c := bottest.NewClosedClub(t)
		config := publicConfig(c)
		var err error
		config.Shards, err = bot.ParseShards("0/1")
		c.Must(err)
		ended := make(chan error, 1)
		go func() { ended <- bot.Run(c.Ctx, config) }()
		c.Until(c.Sim.Connected)
		c.Sim.CloseGateway(code)
		err = <-ended
		named := strings.Contains(fmt.Sprint(err), strconv.Itoa(code)+": ")
		bottest.Equal(c, fmt.Sprint(code, " is explained by ", err), named || code == 4004 && errors.Is(err, bot.ErrTokenRefused), true)
	}
}

func TestWhatFailedToInstallIsInstalledAfterAReconnection(t *testing.T) {
	for _, route := range []discordsim.Route{discordsim.RoutePutGlobalCommands, discordsim.RouteCreateEmoji} {
		t.Run(string(route), func(t *testing.T) {
			t.Parallel()
			c := bottest.NewClosedClub(t)
			c.Spoil(1, discordsim.Fail(http.StatusBadRequest, 0), route)
			c.Launch()
			c.Until(func() bool { return c.Sim.Count(route) >= 1 })
			c.Sim.DropGateway()
			c.Reconnected()
			c.NewTable("").Mover.Taps(bottest.PieceButton("f")).Public("**place**")
		})
	}
}

func TestACrashLoopSpreadsItsLastIdentifiesOverTheDay(t *testing.T) {
	t.Parallel()
	for remaining, pause := range map[int]string{0: "24h0m0s", 23: "1h0m0s"} {
		c := bottest.NewClosedClub(t)
		c.Sim.LimitSessionStarts(remaining, 24*time.Hour)
		runUntilLogged(c, "too often today; waiting\" for="+pause)
		bottest.Equal(c, "sessions", c.Sim.Sequence(), 0)
	}
}

func runUntilLogged(c *bottest.Club, text string) {
	c.Helper()
	ctx, stop := context.WithCancel(c.Ctx)
	defer stop()
	ended := make(chan error, 1)
	go func() { ended <- bot.Run(ctx, publicConfig(c)) }()
	c.UntilLogged(text)
	stop()
	c.Must(<-ended)
}

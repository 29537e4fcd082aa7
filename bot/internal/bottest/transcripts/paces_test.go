package transcripts_test

import (
	"context"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/engine/match"
)

// newBlitz returns a game whose mover has just been given a piece, with a full bank.
func newBlitz(t *testing.T) *bottest.Table {
	t.Helper()
	game := bottest.NewClub(t).NewTable("pace:blitz")
	game.Play(bottest.Opening)
	game.Give("1").Says(game.Countdown(2 * time.Minute))
	return game
}

func TestABankRunsDownAndGrowsByItsIncrement(t *testing.T) {
	game := newBlitz(t)
	game.Wait(30 * time.Second)
	game.Mover.Taps("b1").Says(game.Countdown(90 * time.Second))
	game.Give("2")
	game.Mover.Taps("c1")
	game.Give("c").Says(game.Countdown(94 * time.Second))
	game.Wait(94*time.Second + match.MaxTapDelay)
	game.Mover.Board().WonBy(game.Waiter).Says("ran out of time", "+241")
}

func TestAFirstMoveThatTakesAMinuteAborts(t *testing.T) {
	game := bottest.NewClub(t).NewTable("pace:rapid")
	game.Give("0").Says(game.Countdown(time.Minute))
	game.Wait(time.Minute + match.MaxTapDelay)
	game.Mover.Board().Says("No result", "aborted")
}

func TestASlowBoardCostsItsPlayerNothing(t *testing.T) {
	game := newBlitz(t)
	game.Mover.Taps("b1")
	game.Sim.Intercept(func(context.Context, discordsim.Request) discordsim.Verdict {
		game.Sim.Intercept(nil)
		game.Clock.Advance(2 * time.Second)
		return discordsim.Pass()
	})
	requests := game.Sim.Count()
	game.Give("2")
	bottest.Equal(game.Club, "requests", game.Sim.Count()-requests, 1)
	// This seat took a second over its gift, and has had one increment.
	game.Mover.Taps("c1").Says(game.Countdown(124 * time.Second))
}

func TestABankStopsAtTheTapsOwnTime(t *testing.T) {
	for name, test := range map[string]struct {
		thought time.Duration
		says    string
	}{"before the flag": {119 * time.Second, "choose a piece"}, "after it": {121 * time.Second, "ran out of time"}} {
		t.Run(name, func(t *testing.T) {
			game := newBlitz(t)
			game.Wait(test.thought)
			release := game.Sim.ReorderEvents()
			_, err := game.Mover.Client.StartTap(game.Mover.Board().ID, "b1")
			game.Must(err)
			game.Clock.Advance(1500 * time.Millisecond)
			release()
			game.Settle()
			game.Mover.Board().Says(test.says)
		})
	}
}

func TestAfterOutagesABankIsWhatItWas(t *testing.T) {
	game := newBlitz(t)
	game.Wait(40 * time.Second)
	game.Restart(20 * time.Second)
	game.Wait(match.OutageGrace + 5*time.Second)
	game.Restart(4 * time.Minute)
	game.Wait(match.OutageGrace)
	game.Mover.Taps("b1").Says(game.Countdown(75 * time.Second))
}

func TestSummoningTheBoardOrOfferingADrawGainsNoTime(t *testing.T) {
	game := newBlitz(t)
	ends := game.Countdown(2 * time.Minute)
	for _, command := range []string{"/quarto board", "/quarto draw", "/quarto board"} {
		game.Wait(20 * time.Second)
		game.Mover.Types(command).Public()
	}
	game.Waiter.Taps("No draw").Says(ends)
	game.Wait(time.Minute + match.MaxTapDelay)
	game.Mover.Board().WonBy(game.Waiter)
}

func TestAgainstTheBotOnlyThePersonsBankRuns(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	player.Types("/quarto start level:medium pace:blitz")
	for range 3 {
		player.MovesWithoutCalling()
	}
	c.Wait(2*time.Minute + 15*time.Second)
	player.Board().Says(player.String() + " ran out of time")
}

func TestAnUntimedGameIsUnratedAndItsStealWaits(t *testing.T) {
	c := bottest.NewClub(t)
	c.Moderator().Types("/quarto-admin rules pace:untimed").Says("No clock")
	c.Person("third").Types("/quarto start").Says("No clock", "Unrated")
	game := c.NewTable("")
	game.Play(bottest.ThreeInARow + " 3d1")
	game.Give("c").Omits("<t:")
	c.Wait(29 * bottest.Day)
	game.Mover.Taps("Quarto!").WonBy(game.Mover).Omits("+241")

	game = c.Seat(game.Mover, game.Waiter, "")
	game.Play(bottest.Opening)
	c.Wait(30 * bottest.Day)
	game.Mover.Board().Says("No result", "dropped")
}

func TestThreeDaysATurnPingsAsADailyGameDoes(t *testing.T) {
	game := bottest.NewClub(t).NewTable("pace:three-days")
	game.Play(bottest.Opening)
	pings := len(game.Sim.Pings(game.Waiter.User.ID))
	game.Give("1")
	game.Mover.Board().Says(game.Countdown(3 * bottest.Day))
	game.Wait(70 * time.Hour)
	game.Mover.WasPinged(pings + 2)
	game.Wait(2 * time.Hour)
	result := game.Mover.Board().WonBy(game.Waiter)
	game.Mover.TapsOn(result, "Rematch").Says("3 days a turn")
}

package transcripts_test

import (
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

func TestRunningOutOfTimeLoses(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play("0a1")
	game.Wait(5*time.Minute - time.Second)
	game.Mover.Board().Says("choose a piece")
	game.Wait(time.Second)
	game.Mover.Board().WonBy(game.Waiter).Says("ran out of time", "(+")
}

func TestRunningOutOfTimeBeforeBothHaveActedAborts(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Give("0")
	game.Wait(5 * time.Minute)
	game.Mover.Board().Says("aborted").Omits("wins")
	game.Mover.Types("/quarto leaderboard").Omits("1L")
}

func TestAnIdlePlayerGetsOneReminderATurn(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	old := game.Give("0")
	game.Wait(44 * time.Second)
	game.Mover.WasPinged(1)
	game.Wait(time.Second)
	game.Mover.WasPinged(2)
	bottest.Equal(game.Club, "a fresh board", game.Mover.Latest().Says("**place**").ID != old.ID, true)
	bottest.Equal(game.Club, "boards", len(game.Mover.Boards()), 1)

	game.Mover.Taps("a1")
	game.Wait(2 * time.Minute)
	game.Mover.WasPinged(2)
	game.Waiter.WasPinged(1)
	game.Give("1")
	game.Wait(45 * time.Second)
	game.Mover.WasPinged(2)
}

func TestADailyGamePingsWhoeverMustAct(t *testing.T) {
	game := bottest.NewClub(t).NewTable("pace:daily")
	starter, other := game.Mover, game.Waiter
	game.Give("0")
	other.WasPinged(2)

	game.Wait(6 * time.Hour)
	other.Taps("a1")
	starter.WasPinged(1)
	game.Give("1")
	starter.WasPinged(2)
	bottest.Equal(game.Club, "boards", len(starter.Boards()), 1)
	bottest.Equal(game.Club, "the ping is the board", game.Sim.Pings(starter.User.ID)[1].Message, starter.Board().ID)

	other.Types("/quarto draw")
	starter.WasPinged(3)
	game.Wait(22 * time.Hour)
	starter.WasPinged(4)
	other.WasPinged(2)

	// By now the last interaction's token has long expired.
	game.Wait(2 * time.Hour)
	starter.Board().WonBy(other)
	starter.WasPinged(5)
	other.WasPinged(3)
}

func TestARestartKeepsTheButtonsAndCostsNoClock(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	board := game.Play("0a1")
	game.Wait(40 * time.Second)
	game.Restart(4*time.Minute + 30*time.Second)
	game.Mover.Board().Says(game.Countdown(5 * time.Minute))
	game.Mover.TapsOn(board, bottest.PieceButton("1")).Public("**place**")
}

func TestEveryCountdownRestartsAfterAnOutageAndStillEnds(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.Crossroads + " 3d1")
	game.Mover.Taps("Quarto!")
	game.Restart(time.Minute)
	game.Mover.Board().Says("Show it", game.Countdown(30*time.Second))
	game.Wait(30 * time.Second)
	game.Mover.Board().Says("Wrong call: too slow")

	game.Give("7")
	game.Restart(time.Minute)
	game.Mover.Board().Says("steal", game.Countdown(30*time.Second))
	game.Wait(30 * time.Second)
	game.Mover.Board().Omits("steal")
	game.Wait(270 * time.Second)
	game.Mover.Board().WonBy(game.Waiter)
}

func TestAfterALongOutageALiveGameThatNobodyResumesIsUnrated(t *testing.T) {
	c := bottest.NewClub(t)
	forgotten, resumed, daily := c.NewTable(""), c.NewTable(""), c.NewTable("pace:daily")
	for _, game := range []*bottest.Table{forgotten, resumed, daily} {
		game.Play("0a1")
	}
	c.Restart(30 * time.Hour)
	daily.Mover.Board().Says(c.Countdown(24 * time.Hour))
	resumed.Give("1")
	c.Wait(5 * time.Minute)
	forgotten.Mover.Board().Says("nobody resumed").Omits("wins")
	resumed.Mover.Board().WonBy(resumed.Waiter)
}

func TestAShortOutageGivesADailyClockAGraceAndNotADay(t *testing.T) {
	game := bottest.NewClub(t).NewTable("pace:daily")
	game.Play("0a1")
	game.Wait(24*time.Hour - time.Minute)
	game.Restart(2 * time.Minute)
	game.Mover.Board().Says(game.Countdown(5 * time.Minute))
	game.Wait(5 * time.Minute)
	game.Mover.Board().WonBy(game.Waiter)
}

func TestADailyPlayerWhoFailedToShowIsStillWarned(t *testing.T) {
	game := bottest.NewClub(t).NewTable("pace:daily")
	game.Play(bottest.Crossroads + " 3d1")
	game.Mover.Taps("Quarto!")
	pings := len(game.Sim.Pings(game.Mover.User.ID))
	for index, wait := range []time.Duration{22 * time.Hour, 2 * time.Hour, 22 * time.Hour} {
		game.Wait(wait)
		game.Mover.WasPinged(pings + index + 1)
	}
}

func TestACallerHasTimeToComeBackAfterALongOutage(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.Crossroads + " 3d1")
	game.Mover.Taps("Quarto!")
	game.Restart(time.Hour)
	game.Wait(4 * time.Minute)
	game.Mover.WasPinged(2)
	game.Mover.Taps("row a1-d1").WonBy(game.Mover)
}

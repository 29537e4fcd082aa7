package bot_test

import (
	"testing"
	"time"
)

func TestRunningOutOfTimeLoses(t *testing.T) {
	game := newClub(t).newTable("")
	game.play("0a1")
	game.wait(5*time.Minute - time.Second)
	game.mover.board().says("choose a piece")
	game.wait(time.Second)
	game.mover.board().wonBy(game.waiter).says("ran out of time", "(+")
}

func TestRunningOutOfTimeBeforeBothHaveActedAborts(t *testing.T) {
	game := newClub(t).newTable("")
	game.give("0")
	game.wait(5 * time.Minute)
	game.mover.board().says("aborted").omits("wins")
	game.mover.types("/quarto leaderboard").omits("1L")
}

func TestAnIdlePlayerGetsOneReminderATurn(t *testing.T) {
	game := newClub(t).newTable("")
	old := game.give("0")
	game.wait(44 * time.Second)
	game.mover.wasPinged(1)
	game.wait(time.Second)
	game.mover.wasPinged(2)
	equal(game.club, "a fresh board", game.mover.latest().says("**place**").ID != old.ID, true)
	equal(game.club, "boards", len(game.mover.boards()), 1)

	game.mover.taps("a1")
	game.wait(2 * time.Minute)
	game.mover.wasPinged(2)
	game.waiter.wasPinged(1)
	game.give("1")
	game.wait(45 * time.Second)
	game.mover.wasPinged(2)
}

func TestADailyGamePingsWhoeverMustAct(t *testing.T) {
	game := newClub(t).newTable("pace:daily")
	starter, other := game.mover, game.waiter
	game.give("0")
	other.wasPinged(2)

	game.wait(6 * time.Hour)
	other.taps("a1")
	starter.wasPinged(1)
	game.give("1")
	starter.wasPinged(2)
	equal(game.club, "boards", len(starter.boards()), 1)
	equal(game.club, "the ping is the board", game.sim.Pings(starter.user.ID)[1].Message, starter.board().ID)

	other.types("/quarto draw")
	starter.wasPinged(3)
	game.wait(22 * time.Hour)
	starter.wasPinged(4)
	other.wasPinged(2)

	// By now the last interaction's token has long expired.
	game.wait(2 * time.Hour)
	starter.board().wonBy(other)
	starter.wasPinged(5)
	other.wasPinged(3)
}

func TestARestartKeepsTheButtonsAndCostsNoClock(t *testing.T) {
	game := newClub(t).newTable("")
	board := game.play("0a1")
	game.wait(40 * time.Second)
	game.restart(4*time.Minute + 30*time.Second)
	game.mover.board().says(game.countdown(5 * time.Minute))
	game.mover.tapsOn(board, pieceButton("1")).public("**place**")
}

func TestEveryCountdownRestartsAfterAnOutageAndStillEnds(t *testing.T) {
	game := newClub(t).newTable("")
	game.play(crossroads + " 3d1")
	game.mover.taps("Quarto!")
	game.restart(time.Minute)
	game.mover.board().says("Show it", game.countdown(30*time.Second))
	game.wait(30 * time.Second)
	game.mover.board().says("no Quarto was shown")

	game.give("7")
	game.restart(time.Minute)
	game.mover.board().says("steal", game.countdown(30*time.Second))
	game.wait(30 * time.Second)
	game.mover.board().omits("steal")
	game.wait(270 * time.Second)
	game.mover.board().wonBy(game.waiter)
}

func TestAfterALongOutageALiveGameThatNobodyResumesIsUnrated(t *testing.T) {
	c := newClub(t)
	forgotten, resumed, daily := c.newTable(""), c.newTable(""), c.newTable("pace:daily")
	for _, game := range []*table{forgotten, resumed, daily} {
		game.play("0a1")
	}
	c.restart(30 * time.Hour)
	daily.mover.board().says(c.countdown(24 * time.Hour))
	resumed.give("1")
	c.wait(5 * time.Minute)
	forgotten.mover.board().says("nobody resumed").omits("wins")
	resumed.mover.board().wonBy(resumed.waiter)
}

func TestAShortOutageGivesADailyClockAGraceAndNotADay(t *testing.T) {
	game := newClub(t).newTable("pace:daily")
	game.play("0a1")
	game.wait(24*time.Hour - time.Minute)
	game.restart(2 * time.Minute)
	game.mover.board().says(game.countdown(5 * time.Minute))
	game.wait(5 * time.Minute)
	game.mover.board().wonBy(game.waiter)
}

func TestADailyPlayerWhoFailedToShowIsStillWarned(t *testing.T) {
	game := newClub(t).newTable("pace:daily")
	game.play(crossroads + " 3d1")
	game.mover.taps("Quarto!")
	pings := len(game.sim.Pings(game.mover.user.ID))
	for index, wait := range []time.Duration{22 * time.Hour, 2 * time.Hour, 22 * time.Hour} {
		game.wait(wait)
		game.mover.wasPinged(pings + index + 1)
	}
}

func TestACallerHasTimeToComeBackAfterALongOutage(t *testing.T) {
	game := newClub(t).newTable("")
	game.play(crossroads + " 3d1")
	game.mover.taps("Quarto!")
	game.restart(time.Hour)
	game.wait(4 * time.Minute)
	game.mover.wasPinged(2)
	game.mover.taps("row a1-d1").wonBy(game.mover)
}

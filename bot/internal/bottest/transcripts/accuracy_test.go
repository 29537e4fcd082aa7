package transcripts_test

import (
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

// gradedGame has the loser keep the draw once, and then give the game away. The winner keeps
// it twice, and finds the win.
func gradedGame(c *bottest.Club, winner, loser bottest.Person) {
	c.Helper()
	game := c.Seat(winner, loser, "first:me "+twoTraits)
	game.Play("0a1 2b1 4c1 6d1")
	game.Mover.Taps("Quarto!").WonBy(winner)
}

func TestTheStatsCardGradesRecentGamesInSpareTime(t *testing.T) {
	c := bottest.NewClub(t)
	winner, loser := c.Person("first"), c.Person("second")
	gradedGame(c, winner, loser)
	winner.Types("/quarto stats").Omits("Result kept")

	// The work that is owed survives a restart.
	c.Restart(time.Second)
	c.Wait(time.Minute)
	winner.Types("/quarto stats").Says("Result kept: **100%** (3/3)", "**100%** (1/1)")
	loser.Types("/quarto stats").Says("Result kept: **50%** (1/2)").Omits("Wins found")

	gradedGame(c, loser, winner)
	c.Wait(time.Minute)
	loser.Types("/quarto stats").Says("2 games", "Result kept: **80%** (4/5)", "**100%** (1/1)")

	c.Moderator().Confirms("/quarto-admin void game:1")
	loser.Types("/quarto stats").Says("Result kept: **100%** (3/3)")
}

func TestGradesAreExportedAndForgottenWithTheirPlayer(t *testing.T) {
	const winnersGrade, losersGrade = `{"game":1,"turns":3,"kept":3,"wins":1,"found":1}`, `{"game":1,"turns":2,"kept":1}`
	for name, graded := range map[string]bool{"after grading": true, "before grading": false} {
		t.Run(name, func(t *testing.T) {
			c := bottest.NewClub(t)
			winner, loser := c.Person("first"), c.Person("second")
			gradedGame(c, winner, loser)
			if graded {
				c.Wait(time.Minute)
				c.Stores(true, winnersGrade, losersGrade)
			}
			loser.IsForgotten()
			c.Wait(time.Minute)
			c.Stores(false, losersGrade, string(loser.User.ID))
			c.Stores(true, winnersGrade)
		})
	}
}

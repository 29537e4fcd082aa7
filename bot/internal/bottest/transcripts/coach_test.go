package transcripts_test

import (
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

// draws asserts the winning pattern in a message's picture.
func draws(message bottest.Message, pattern string) bottest.Message {
	message.Club.Helper()
	_, winning, _ := strings.Cut(message.Attachments[0].AltText, "Winning: ")
	bottest.Equal(message.Club, "the pattern drawn", winning, pattern+".")
	return message
}

// giveAnyway hands over a piece that the coach warns of.
func giveAnyway(game *bottest.Table, digit string) {
	game.Helper()
	game.Mover.TapsOn(game.Mover.Gives(digit).Private("🎓"), "Give anyway").Private("Done").Offers()
	game.Swap()
}

func TestTheCoachAsksBeforeAGiftThatLosesAtOnce(t *testing.T) {
	c := bottest.NewClub(t)
	c.Person("third").Types("/quarto start coach:true pace:daily").Says("Unrated, since the coach is on")
	game := c.NewTable("coach:true")
	before := game.Play(bottest.ThreeInARow).Says("Assisted by the coach").Position()
	giver := game.Mover

	tapped := giver.Gives("3").Private("wins on **d1**", "short and solid").Offers("Choose another", "Give anyway")
	draws(tapped, "row a1-d1")
	typed := giver.Types("/give piece:dark square short solid")
	bottest.Equal(c, "the typed question", typed.Private().Content, tapped.Content)
	bottest.Equal(c, "pictures left", len(giver.TapsOn(typed, "Choose another").Private("Nothing was given").Offers().Attachments), 0)
	bottest.Equal(c, "the position", giver.Board().Position(), before)
	game.Waiter.Gives("3").Private("not your turn")

	giver.Taps("Take back")
	giver.Taps("c1")
	giver.TapsOn(tapped, "Give anyway").Private("moved on").Offers()
	game.Give("c")
}

func TestTheCoachAsksBeforeACallOrAStealIsPassedUp(t *testing.T) {
	c := bottest.NewClub(t)
	madeQuarto := func() *bottest.Table {
		game := c.NewTable("coach:true")
		game.Play(bottest.ThreeInARow)
		giveAnyway(game, "3")
		game.Mover.Taps("d1").Public()
		return game
	}
	game := madeQuarto()
	question := draws(game.Mover.Gives("f").Private("You made a Quarto").Offers("Quarto!", "Give anyway"), "row a1-d1")
	game.Mover.TapsOn(question, "Quarto!")
	game.Mover.Board().WonBy(game.Mover).Says("Assisted by the coach")
	game.Mover.Types("/quarto stats").Says("No rated game")
	game.Mover.Types("/quarto history").Says("assisted")

	game = madeQuarto()
	giveAnyway(game, "f")
	question = game.Mover.Types("/place cell:a2").Private("opponent missed").Offers("Quarto!", "Place anyway")
	game.Mover.TapsOn(question, "Quarto!")
	game.Mover.Board().WonBy(game.Mover).Says("A steal")

	game = madeQuarto()
	giveAnyway(game, "f")
	game.Mover.TapsOn(game.Mover.Taps("a2"), "Place anyway")
	game.Give("4") // The row is dead.

	game = madeQuarto()
	giveAnyway(game, "f")
	question = game.Mover.Taps("a2").Private()
	c.Wait(30 * time.Second)
	game.Mover.TapsOn(question, "Quarto!").Private("too late")
	game.Mover.Taps("a2").Public()
}

func TestTheCoachFollowsTheRulesOfTheGame(t *testing.T) {
	c := bottest.NewClub(t)
	game := c.NewTable("coach:true squares:true")
	game.Play("0a1 1b1 2a2")
	draws(game.Mover.Gives("3").Private("**b2**"), "square a1-b2")

	game = c.NewTable("coach:true traits:colour")
	game.Play(bottest.ThreeInARow + " 3d1")
	game.Give("4")

	game = c.NewTable("coach:true claims:auto")
	game.Play(bottest.ThreeInARow)
	giveAnyway(game, "3")
	game.Mover.Taps("d1").WonBy(game.Mover)
}

func TestWithNoSafePieceTheCoachWaitsForTheLastCall(t *testing.T) {
	game := bottest.NewClub(t).NewTable("coach:true")
	// The last piece makes the only Quarto.
	game.Play(bottest.Filling("a19d 876e 5b4c 023f"))
	game.Mover.TapsOn(game.Mover.Taps("Pass").Private("You made a Quarto"), "Pass anyway")
	game.Waiter.TapsOn(game.Waiter.Taps("Pass").Private("opponent missed"), "Quarto!")
	game.Waiter.Board().WonBy(game.Waiter)
}

package transcripts_test

import (
	"bytes"
	"image/gif"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// twoTraits makes openings that are quick to solve.
const twoTraits = "traits:colour,shape"

// giftedGame ends on a Quarto of light pieces, after a needless gift.
func giftedGame(c *bottest.Club) (winner, loser bottest.Person) {
	c.Helper()
	game := c.NewTable(twoTraits)
	game.Play("0a1 2b1 4c1 6d1")
	game.Mover.Taps("Quarto!").WonBy(game.Mover)
	return game.Mover, game.Waiter
}

func TestAReviewOpensOnTheDecidingMoveAndSteps(t *testing.T) {
	winner, loser := giftedGame(bottest.NewClub(t))
	loser.Board().Says("Game 1").Offers("Rematch", "Review", "Replay")

	screen := loser.Taps("Review").Private("The deciding moment: turn 4 of 4", "❌ "+loser.String()+" gave", "makes a Quarto on **d1**",
		"into a loss", "ticked pieces")
	bottest.Equal(loser.Club, "marks in words", strings.HasSuffix(screen.Attachments[0].AltText, "dark square tall hollow. Crossed: d1 and light square tall solid."), true)
	screen = loser.TapsOn(screen, "Next ›").Private(winner.String()+" placed", "all four are **light**").Omits("❌")
	screen = loser.TapsOn(screen, "Deciding moment").Private("The deciding moment")
	for range 6 {
		screen = loser.TapsOn(screen, "‹ Back")
	}
	screen.Private("Turn 1 of 4").Offers("Next ›", "Mistake »", "Deciding moment", "Post replay")
	loser.TapsOn(screen, "Mistake »").Private("❌")
	bottest.Equal(loser.Club, "the screen", loser.Latest().ID, screen.ID)
}

func TestAReviewNamesMissedQuartosAndSteals(t *testing.T) {
	game := bottest.NewClub(t).NewTable(twoTraits)
	game.Play("0a1 2b1 4c1 6a2 8d1 1b3")
	thief, placer := game.Mover, game.Waiter
	thief.Types("/quarto resign")

	screen := thief.Types("/quarto review").Private("Game 1")
	for !strings.Contains(screen.Content, "Missed steal") {
		screen = thief.TapsOn(screen, "‹ Back")
	}
	screen.Says("**Missed steal:** "+thief.String(), "row a1-d1", "Calling **Quarto!** would have won")
	screen = thief.TapsOn(screen, "« Mistake").Says("**Missed Quarto:** "+placer.String(), "a win into a loss")
	screen = thief.TapsOn(screen, "« Mistake").Says(thief.String() + " gave")
	thief.TapsOn(screen, "« Mistake").Says(thief.String()+" placed", "placing it on **d1** would have made one")
}

func TestAQuartoThatCouldNotBeStolenIsNoMissedSteal(t *testing.T) {
	game := bottest.NewClub(t).NewTable("traits:colour")
	game.Play("0a1 2b1 4c1 1d1")
	barred := game.Mover
	barred.Taps("Quarto!").Says("Wrong call")
	game.Play("3a2 6b2 5c2 7d2")
	barred.Taps("Quarto!").Says("no more steals")
	game.Play("8b3 9a3 ab4 bd4")
	barred.Types("/quarto resign")
	barred.Types("/quarto replay").Public(" ab4+ bd4 ")
}

func TestAReviewSkipsWhatWasTakenBackAndSpeaksItsReadersLanguage(t *testing.T) {
	c := bottest.NewClub(t)
	game := c.NewTable(twoTraits)
	game.Play("0d4")
	game.Mover.Taps("Take back")
	game.Mover.Taps("a1")
	game.Mover.Types("/quarto resign")

	reader := c.Join(discordsim.User{Name: "third", Locale: "fr"})
	reader.TapsOn(game.Mover.Board(), "Review").Private("Aucune erreur", "a abandonné", "en **a1**", "Partie 1")
}

func TestOnlyFinishedGamesOfTheServerAreShown(t *testing.T) {
	c := bottest.NewClub(t)
	winner, loser := giftedGame(c)
	stranger := c.Person("third")
	abroad := winner.In(c.Sim.AddChannel(c.Sim.AddGuild(discordsim.Guild{Name: "abroad"}), "quarto"))
	live := c.Seat(c.Person("fourth"), c.Person("fifth"), "")

	for _, command := range []string{"/quarto review", "/quarto replay"} {
		stranger.Types(command).Private("no such finished game")
		stranger.Types(command + " game:#1").Says("Game 1")
		abroad.Types(command + " game:1").Private("no such finished game")
		live.Mover.Types(command + " game:2").Private("isn't over yet")
		winner.Types(command + " game:last").Private("by its number")
	}
	live.Mover.Types("/quarto resign").Offers("Rematch")
	live.Mover.Types("/quarto review game:2").Private("before its first move")

	bottest.Equal(c, "suggestions", winner.Suggested("/quarto review game:won"), "Game 1 · won against "+loser.User.Name)
	bottest.Equal(c, "suggestions that don't fit", winner.Suggested("/quarto review game:7"), "")
	bottest.Equal(c, "suggestions abroad", abroad.Suggested("/quarto replay game:"), "")
}

func TestAReplayIsPublicAndPingsNobody(t *testing.T) {
	c := bottest.NewClub(t)
	winner, loser := giftedGame(c)
	pings := len(c.Sim.Pings(winner.User.ID))
	replay := loser.Taps("Replay").WonBy(winner).Says("`lines:3 0a1 2b1 4c1 6d1 quarto`").Offers("Review")
	winner.WasPinged(pings)

	file, _ := replay.Attachment("replay.gif")
	animation, err := gif.DecodeAll(bytes.NewReader(file.Data))
	c.Must(err)
	bottest.Equal(c, "frames", len(animation.Image), 9)
	bottest.Equal(c, "a winning line at the end", strings.HasSuffix(file.AltText, "Winning: row a1-d1."), true)
}

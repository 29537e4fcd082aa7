package bot_test

import (
	"bytes"
	"image/gif"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// twoTraits makes openings that are quick to solve.
const twoTraits = "traits:colour,shape"

// giftedGame ends on a Quarto of light pieces, after a needless gift.
func (c *club) giftedGame() (winner, loser person) {
	c.Helper()
	game := c.newTable(twoTraits)
	game.play("0a1 2b1 4c1 6d1")
	game.mover.taps("Quarto!").wonBy(game.mover)
	return game.mover, game.waiter
}

func TestAReviewOpensOnTheDecidingMoveAndSteps(t *testing.T) {
	winner, loser := newClub(t).giftedGame()
	loser.board().says("Game 1").offers("Rematch", "Review", "Replay")

	screen := loser.taps("Review").private("The deciding moment: turn 4 of 4", "❌ "+loser.String()+" gave", "makes a Quarto on **d1**",
		winner.String()+" could now force", "ticked pieces")
	equal(loser.club, "marks in words", strings.HasSuffix(screen.Attachments[0].AltText, "dark square tall hollow. Crossed: d1 and light square tall solid."), true)
	screen = loser.tapsOn(screen, "Next ›").private(winner.String()+" placed", "all four are **light**").omits("❌")
	screen = loser.tapsOn(screen, "Deciding moment").private("The deciding moment")
	for range 6 {
		screen = loser.tapsOn(screen, "‹ Back")
	}
	screen.private("Turn 1 of 4").offers("Next ›", "Mistake »", "Deciding moment", "Post replay")
	loser.tapsOn(screen, "Mistake »").private("❌")
	equal(loser.club, "the screen", loser.latest().ID, screen.ID)
}

func TestAReviewNamesMissedQuartosAndSteals(t *testing.T) {
	game := newClub(t).newTable(twoTraits)
	game.play("0a1 2b1 4c1 6a2 8d1 1b3")
	thief, placer := game.mover, game.waiter
	thief.types("/quarto resign")

	screen := thief.types("/quarto review").private("Game 1")
	for !strings.Contains(screen.Content, "Missed steal") {
		screen = thief.tapsOn(screen, "‹ Back")
	}
	screen.says("**Missed steal:** "+thief.String(), "row a1-d1", "Calling **Quarto!** would have won")
	screen = thief.tapsOn(screen, "« Mistake").says("**Missed Quarto:** "+placer.String(), "a win into a loss")
	screen = thief.tapsOn(screen, "« Mistake").says(thief.String() + " gave")
	thief.tapsOn(screen, "« Mistake").says(thief.String()+" placed", "placing it on **d1** would have made one")
}

func TestAQuartoThatCouldNotBeStolenIsNoMissedSteal(t *testing.T) {
	game := newClub(t).newTable("traits:colour")
	game.play("0a1 2b1 4c1 1d1")
	barred := game.mover
	barred.taps("Quarto!").says("Wrong call")
	game.play("3a2 6b2 5c2 7d2")
	barred.taps("Quarto!").says("can no longer steal")
	game.play("8b3 9a3 ab4 bd4")
	barred.types("/quarto resign")
	barred.types("/quarto replay").public(" ab4+ bd4 ")
}

func TestAReviewSkipsWhatWasTakenBackAndSpeaksItsReadersLanguage(t *testing.T) {
	c := newClub(t)
	game := c.newTable(twoTraits)
	game.play("0d4")
	game.mover.taps("Take back")
	game.mover.taps("a1")
	game.mover.types("/quarto resign")

	reader := c.join(discordsim.User{Name: "third", Locale: "fr"})
	reader.tapsOn(game.mover.board(), "Review").private("Aucune erreur", "a abandonné", "en **a1**", "Partie 1")
}

func TestOnlyFinishedGamesOfTheServerAreShown(t *testing.T) {
	c := newClub(t)
	winner, loser := c.giftedGame()
	stranger := c.person("third")
	abroad := winner.in(c.sim.AddChannel(c.sim.AddGuild(discordsim.Guild{Name: "abroad"}), "quarto"))
	live := c.seat(c.person("fourth"), c.person("fifth"), "")

	for _, command := range []string{"/quarto review", "/quarto replay"} {
		stranger.types(command).private("no such finished game")
		stranger.types(command + " game:#1").says("Game 1")
		abroad.types(command + " game:1").private("no such finished game")
		live.mover.types(command + " game:2").private("isn't over yet")
		winner.types(command + " game:last").private("by its number")
	}
	live.mover.types("/quarto resign").offers("Rematch")
	live.mover.types("/quarto review").private("before its first move")

	equal(c, "suggestions", winner.suggested("/quarto review game:won"), "Game 1 · won against "+loser.user.Name)
	equal(c, "suggestions that don't fit", winner.suggested("/quarto review game:7"), "")
	equal(c, "suggestions abroad", abroad.suggested("/quarto replay game:"), "")
}

func TestAReplayIsPublicAndPingsNobody(t *testing.T) {
	c := newClub(t)
	winner, loser := c.giftedGame()
	pings := len(c.sim.Pings(winner.user.ID))
	replay := loser.taps("Replay").wonBy(winner).says("`lines:3 0a1 2b1 4c1 6d1 quarto`").offers("Review")
	winner.wasPinged(pings)

	file, _ := replay.Attachment("replay.gif")
	animation, err := gif.DecodeAll(bytes.NewReader(file.Data))
	c.must(err)
	equal(c, "frames", len(animation.Image), 9)
	equal(c, "a winning line at the end", strings.HasSuffix(file.AltText, "Winning: row a1-d1."), true)
}

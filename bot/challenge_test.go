package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestAChallengeAndItsAcceptanceEachPingOnce(t *testing.T) {
	c := newClub(t)
	first, second, third := c.person("first"), c.person("second"), c.person("third")
	challenge := first.types("/quarto start opponent:@second squares:true").
		public("2×2 squares count", "5 minutes a turn", "Rated", c.countdown(10*time.Minute)).
		offers("Accept", "Decline", "How to play", "Cancel")
	second.wasPinged(1)
	first.wasPinged(0)

	first.taps("Accept").private("your own challenge")
	third.tapsOn(challenge, "Accept").private("for someone else")
	third.tapsOn(challenge, "Decline").private("for someone else")
	second.taps("Cancel").private("Only the challenger")
	equal(c, "pictures of the rules", len(third.tapsOn(challenge, "How to play").private("How to play").Attachments), 1)

	second.taps("Accept").public("choose a piece")
	first.wasPinged(1)
	second.wasPinged(1)
	first.latest().says("choose a piece")
	equal(c, "boards", len(first.boards()), 1)
}

func TestAChallengeEndsByDecliningCancellingOrWaiting(t *testing.T) {
	c := newClub(t)
	first, second := c.person("first"), c.person("second")
	first.types("/quarto start opponent:@second")
	second.taps("Decline").public("declined").offers()
	first.types("/quarto start opponent:@second")
	first.taps("Cancel").public("cancelled").offers()
	first.types("/quarto start")
	first.types("/quarto resign").public("cancelled")

	for options, life := range map[string]time.Duration{"": 10 * time.Minute, "pace:daily": 24 * time.Hour} {
		challenge := first.types("/quarto start " + options)
		c.wait(life - time.Second)
		first.latest().says("Anyone may accept")
		c.wait(time.Second)
		first.latest().says("has expired").offers()
		second.tapsOn(challenge, "Accept").private("over")
	}
}

func TestWhoCanBeChallenged(t *testing.T) {
	c := newClub(t)
	first := c.person("first")
	c.person("second")
	c.join(discordsim.User{Name: "robot", Bot: true})
	first.types("/quarto start opponent:@first").private("can't play yourself")
	first.types("/quarto start opponent:@robot").private("Other bots")
	first.types("/quarto start opponent:@second level:hard").private("against the bot")
	first.types("/quarto start traits:weight").private("“weight”")
	first.types("/quarto start opponent:@Bot").public("Level: Medium")
}

func TestAnOpenChallengeIsForAnyoneElseOrTheBot(t *testing.T) {
	c := newClub(t)
	first, second, third := c.person("first"), c.person("second"), c.person("third")
	challenge := first.types("/quarto start").offers("Accept", "Play the bot", "How to play", "Cancel")
	first.taps("Accept").private("your own challenge")
	second.tapsOn(challenge, "Play the bot").private("Only the challenger")
	second.tapsOn(challenge, "Accept").public(second.String())
	third.tapsOn(challenge, "Accept").private("aren't playing")

	third.types("/quarto start")
	levels := third.taps("Play the bot").offers("Easy", "Medium", "Hard", "Perfect", "Accept", "How to play", "Cancel")
	first.tapsOn(levels, "Easy").private("Only the challenger")
	third.taps("Easy").public("Level: Easy")
	third.wasPinged(0)
}

func TestAPersonHasOneSeatInAChannel(t *testing.T) {
	c := newClub(t)
	game := c.newTable("")
	game.mover.types("/quarto start").private("already have a game")

	third := c.person("third")
	challenge := third.types("/quarto start opponent:" + game.mover.String()).public()
	game.mover.tapsOn(challenge, "Accept").private("already have a game")
	third.types("/quarto start level:easy").private("already have a game")
	game.mover.in(c.sim.AddThread(c.channel, "side")).types("/quarto start").public()
}

func TestTwoPairsShareAChannel(t *testing.T) {
	c := newClub(t)
	left := c.seat(c.join(discordsim.User{Name: "a", ID: "10000000000000001"}), c.join(discordsim.User{Name: "b", ID: "100000000000000002"}), "")
	right := c.seat(c.join(discordsim.User{Name: "c", ID: "1000000000000000003"}), c.join(discordsim.User{Name: "d", ID: "18446744073709551615"}), "")
	columns := strings.Fields("4a1 5a2 6a3 7a4")
	for index, move := range strings.Fields(threeInARow + " 3d1") {
		left.play(move)
		right.play(columns[index])
	}
	left.mover.tapsOn(right.mover.board(), "Quarto!").private("aren't playing")
	right.mover.taps("Quarto!").wonBy(right.mover).says("column a1-a4")
	left.mover.types("/quarto claim").wonBy(left.mover).says("row a1-d1")
}

func TestARematchKeepsTheRulesAndSwapsTheStarter(t *testing.T) {
	c := newClub(t)
	game := c.newTable("squares:true")
	result := game.mover.types("/quarto resign").offers("Rematch")
	c.person("third").tapsOn(result, "Rematch").private("aren't playing")

	pings := len(c.sim.Pings(game.waiter.user.ID))
	game.mover.taps("Rematch").public("rematch", "2×2 squares")
	game.waiter.wasPinged(pings + 1)
	game.waiter.taps("Accept").says("2×2 squares")
	equal(c, "the other player starts", game.waiter.toMove(), true)

	// When both ask for it, the second accepts.
	result = game.mover.types("/quarto resign")
	game.waiter.tapsOn(result, "Rematch")
	game.mover.tapsOn(result, "Rematch").public("choose a piece")
	equal(c, "the first player starts again", game.mover.toMove(), true)
}

func TestEitherPlayerMayStart(t *testing.T) {
	c := newClub(t)
	starters := map[string]bool{}
	for range 8 {
		starters[c.newTable("").mover.user.Name] = true
	}
	equal(c, "different starters", len(starters), 2)
}

func TestTheBoardCommandFindsAChallengeThatAwaitsMe(t *testing.T) {
	c := newClub(t)
	first, second := c.person("first"), c.person("second")
	first.types("/quarto start opponent:@second")
	second.types("/quarto board").public("challenges you")
	second.wasPinged(1)
}

func TestADoubleTapOnRematchStartsOneGame(t *testing.T) {
	player := newClub(t).person("first")
	player.types("/quarto start level:easy")
	result := player.types("/quarto resign")
	player.tapsOn(result, "Rematch").public()
	player.tapsOn(result, "Rematch").private("already have a game")
}

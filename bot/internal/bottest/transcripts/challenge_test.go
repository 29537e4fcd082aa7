package transcripts_test

import (
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestAChallengeAndItsAcceptanceEachPingOnce(t *testing.T) {
	c := bottest.NewClub(t)
	first, second, third := c.Person("first"), c.Person("second"), c.Person("third")
	challenge := first.Types("/quarto start opponent:@second squares:true").
		Public("2×2 squares count", "5 minutes a turn", "Rated", c.Countdown(10*time.Minute)).
		Offers("Accept", "Decline", "How to play", "Cancel")
	second.WasPinged(1)
	first.WasPinged(0)

	first.Taps("Accept").Private("your own challenge")
	third.TapsOn(challenge, "Accept").Private("for someone else")
	third.TapsOn(challenge, "Decline").Private("for someone else")
	second.Taps("Cancel").Private("Only the challenger")
	bottest.Equal(c, "pictures of the rules", len(third.TapsOn(challenge, "How to play").Private("How to play").Attachments), 1)

	second.Taps("Accept").Public("choose a piece")
	first.WasPinged(1)
	second.WasPinged(1)
	first.Latest().Says("choose a piece")
	bottest.Equal(c, "boards", len(first.Boards()), 1)
}

func TestAChallengeEndsByDecliningCancellingOrWaiting(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	first.Types("/quarto start opponent:@second")
	second.Taps("Decline").Public("declined").Offers()
	first.Types("/quarto start opponent:@second")
	first.Taps("Cancel").Public("cancelled").Offers()
	first.Types("/quarto start")
	first.Types("/quarto resign").Public("cancelled")

	for options, life := range map[string]time.Duration{"": 10 * time.Minute, "pace:daily": 24 * time.Hour} {
		challenge := first.Types("/quarto start " + options)
		c.Wait(life - time.Second)
		first.Latest().Says("Anyone may accept")
		c.Wait(time.Second)
		first.Latest().Says("has expired").Offers()
		second.TapsOn(challenge, "Accept").Private("over")
	}
}

func TestWhoCanBeChallenged(t *testing.T) {
	c := bottest.NewClub(t)
	first := c.Person("first")
	c.Person("second")
	c.Join(discordsim.User{Name: "robot", Bot: true})
	first.Types("/quarto start opponent:@first").Private("can't play yourself")
	first.Types("/quarto start opponent:@robot").Private("Other bots")
	first.Types("/quarto start opponent:@second level:hard").Private("against the bot")
	first.Types("/quarto start traits:weight").Private("“weight”")
	first.Types("/quarto start opponent:@Bot").Public("Level: Medium")
}

func TestAnOpenChallengeIsForAnyoneElseOrTheBot(t *testing.T) {
	c := bottest.NewClub(t)
	first, second, third := c.Person("first"), c.Person("second"), c.Person("third")
	challenge := first.Types("/quarto start").Offers("Accept", "Play the bot", "How to play", "Cancel")
	first.Taps("Accept").Private("your own challenge")
	second.TapsOn(challenge, "Play the bot").Private("Only the challenger")
	second.TapsOn(challenge, "Accept").Public(second.String())
	third.TapsOn(challenge, "Accept").Private("aren't playing")

	third.Types("/quarto start")
	levels := third.Taps("Play the bot").Offers("Easy", "Medium", "Hard", "Perfect", "Accept", "How to play", "Cancel")
	first.TapsOn(levels, "Easy").Private("isn't yours")
	third.Taps("Easy").Public("Level: Easy")
	third.WasPinged(0)
}

func TestAPersonHasOneSeatInAChannel(t *testing.T) {
	c := bottest.NewClub(t)
	game := c.NewTable("")
	game.Mover.Types("/quarto start").Private("already have a game")

	third := c.Person("third")
	challenge := third.Types("/quarto start opponent:" + game.Mover.String()).Public()
	game.Mover.TapsOn(challenge, "Accept").Private("already have a game")
	third.Types("/quarto start level:easy").Private("already have a game")
	game.Mover.In(c.Sim.AddThread(c.Channel, "side")).Types("/quarto start").Public()
}

func TestTwoPairsShareAChannel(t *testing.T) {
	c := bottest.NewClub(t)
	left := c.Seat(c.Join(discordsim.User{Name: "a", ID: "10000000000000001"}), c.Join(discordsim.User{Name: "b", ID: "100000000000000002"}), "")
	right := c.Seat(c.Join(discordsim.User{Name: "c", ID: "1000000000000000003"}), c.Join(discordsim.User{Name: "d", ID: "18446744073709551615"}), "")
	columns := strings.Fields("4a1 5a2 6a3 7a4")
	for index, move := range strings.Fields(bottest.ThreeInARow + " 3d1") {
		left.Play(move)
		right.Play(columns[index])
	}
	left.Mover.TapsOn(right.Mover.Board(), "Quarto!").Private("isn't yours")
	right.Mover.Taps("Quarto!").WonBy(right.Mover).Says("column a1-a4")
	left.Mover.Types("/quarto claim").WonBy(left.Mover).Says("row a1-d1")
}

func TestARematchKeepsTheRulesAndSwapsTheStarter(t *testing.T) {
	c := bottest.NewClub(t)
	game := c.NewTable("squares:true")
	result := game.Mover.Types("/quarto resign").Offers("Rematch")
	c.Person("third").TapsOn(result, "Rematch").Private("aren't playing")

	pings := len(c.Sim.Pings(game.Waiter.User.ID))
	game.Mover.Taps("Rematch").Public("rematch", "2×2 squares")
	game.Waiter.WasPinged(pings + 1)
	game.Waiter.Taps("Accept").Says("2×2 squares")
	bottest.Equal(c, "the other player starts", game.Waiter.ToMove(), true)

	// When both ask for it, the second accepts.
	result = game.Mover.Types("/quarto resign")
	game.Waiter.TapsOn(result, "Rematch")
	game.Mover.TapsOn(result, "Rematch").Public("choose a piece")
	bottest.Equal(c, "the first player starts again", game.Mover.ToMove(), true)
}

func TestEitherPlayerMayStart(t *testing.T) {
	c := bottest.NewClub(t)
	starters := map[string]bool{}
	for range 8 {
		starters[c.NewTable("").Mover.User.Name] = true
	}
	bottest.Equal(c, "different starters", len(starters), 2)
}

func TestTheBoardCommandFindsAChallengeThatAwaitsMe(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	first.Types("/quarto start opponent:@second")
	second.Types("/quarto board").Public("challenges you")
	second.WasPinged(1)
}

func TestADoubleTapOnRematchStartsOneGame(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	player.Types("/quarto start level:easy")
	result := player.Types("/quarto resign")
	player.TapsOn(result, "Rematch").Public()
	player.TapsOn(result, "Rematch").Private("already have a game")
}

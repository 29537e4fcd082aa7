package transcripts_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestEveryBoardHasTheCallAndOnlyAFullPatternRemindsOfIt(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Mover.Board().Says("4 alike in a line")
	for move := range strings.FieldsSeq(bottest.ThreeInARow) {
		for _, board := range []bottest.Message{game.Give(move[:1]), game.Mover.Taps(move[1:])} {
			button, found := board.Button("Quarto!")
			bottest.Equal(game.Club, "Quarto! can be tapped", found && !button.Disabled, true)
			board.Omits("Quarto")
		}
	}
	game.Play("cd1").Says("Full line. Shared trait?", "Call **Quarto!** or")
}

func TestNothingBetraysWhetherAFullLineIsAQuarto(t *testing.T) {
	c := bottest.NewClub(t)
	particulars := regexp.MustCompile(`<[^>]+>|\b(light|dark|round|square|short|tall|solid|hollow)\b`)
	var seen []string
	for _, piece := range []string{"3", "c"} {
		game := c.Seat(c.Person("first"), c.Person("second"), "")
		var text string
		for _, board := range []bottest.Message{game.Play(bottest.ThreeInARow + " " + piece + "d1"), game.Give("7")} {
			text += board.Content + board.Attachments[0].AltText
			for _, button := range board.Rows[4] {
				text += button.Label + string(rune('0'+button.Style))
			}
		}
		seen = append(seen, particulars.ReplaceAllString(text, ""))
	}
	bottest.Equal(c, "the boards, but for names", seen[0], seen[1])
}

func TestThePlacerMayCallUntilTheyGive(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.ThreeInARow + " 3d1")
	game.Wait(4 * time.Minute)
	game.Waiter.Taps("Quarto!").Private("not your moment")
	game.Mover.Taps("Quarto!").WonBy(game.Mover).Says("row a1-d1", "short and solid").Omits("steal")
}

func TestTheLastPieceIsNeverGivenForThePlacer(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(strings.TrimSuffix(bottest.DrawnBoard, " 1d4"))
	game.Wait(time.Minute)
	game.Mover.Board().Says("choose a piece")
	game.Give("1").Says("**place**")
}

func TestTheReceiverStealsAMissedQuarto(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.ThreeInARow + " 3d1")
	game.Give("7").Says(game.Countdown(30*time.Second), "30 seconds to steal").Omits(game.Countdown(5 * time.Minute))
	game.Waiter.Taps("Quarto!").Private("not your moment")
	game.Wait(29 * time.Second)
	result := game.Mover.Taps("Quarto!").WonBy(game.Mover).Says("A steal: " + game.Waiter.String())
	bottest.Equal(game.Club, "the alt text names the line", strings.Contains(result.Attachments[0].AltText, "Winning: row a1-d1"), true)
}

func TestTheReceiversCountdownEndsAndLeavesTheButtonsValid(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.ThreeInARow)
	game.Give("3").Omits("steal")
	game.Mover.Taps("d1")
	before := game.Give("7")
	game.Wait(30 * time.Second)
	game.Mover.Board().Omits("steal")
	game.Mover.TapsOn(before, "Quarto!").Private("too late")
	game.Mover.TapsOn(before, "a2").Public("choose a piece")
}

func TestPlacingClosesTheReceiversWindowForGood(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.ThreeInARow + " 3d1 7a3")
	game.Mover.Taps("Take back").Public("**place**").Omits("steal")
	game.Mover.Taps("Quarto!").Private("too late")
}

func TestTheWindowFollowsTheSettingAndLastsADailyTurn(t *testing.T) {
	t.Parallel()
	c := bottest.NewClosedClub(t)
	c.Config.ClaimWindow = 7 * time.Second
	c.Start()
	live := c.NewTable("")
	live.Play(bottest.ThreeInARow + " 3d1")
	live.Give("7").Says(c.Countdown(7 * time.Second))

	daily := c.NewTable("pace:daily")
	daily.Play(bottest.ThreeInARow + " 3d1")
	daily.Give("7")
	c.Wait(23 * time.Hour)
	daily.Mover.Taps("Quarto!").WonBy(daily.Mover)
}

func TestACallIsTheButtonTheCommandOrTheReaction(t *testing.T) {
	c := bottest.NewClub(t)
	for _, call := range []func(bottest.Person){
		func(p bottest.Person) { p.Taps("Quarto!") },
		func(p bottest.Person) { p.Types("/quarto") },
		func(p bottest.Person) { p.Types("/quarto claim") },
		func(p bottest.Person) { p.Types("/quarto claim line:row 1") },
		bottest.Person.Reacts,
	} {
		game := c.NewTable("")
		game.Play(bottest.ThreeInARow + " 3d1")
		call(game.Mover)
		game.Mover.Board().WonBy(game.Mover)
	}
}

func TestRemovingTheReactionCallsTooAndARefusedOneIsIgnored(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.ThreeInARow)
	bottest.Equal(game.Club, "the bot's own reaction", game.Mover.Board().Reacted(game.Sim.Bot().ID, "❗"), true)
	requests := game.Sim.Count()
	game.Waiter.Reacts()
	bottest.Equal(game.Club, "requests", game.Sim.Count(), requests)
	bottest.Equal(game.Club, "the player's reaction", game.Waiter.Board().Reacted(game.Waiter.User.ID, "❗"), true)

	game.Play("3d1")
	game.Mover.Reacts()
	game.Mover.Board().WonBy(game.Mover)
}

func TestSeveralFullPatternsMustBeShown(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.Crossroads + " 3d1")
	game.Mover.Taps("Quarto!").Says("Show it", game.Countdown(30*time.Second)).Offers("row a1-d1", "column d1-d4", "Quarto!", "More")
	bottest.Equal(game.Club, "suggestions", game.Mover.Suggested("/quarto claim line:"), "row a1-d1, column d1-d4")
	game.Mover.Types("/give piece:dark square tall hollow").Private("must show it first")
	game.Mover.Types("/quarto draw").Private("must show it first")
	game.Waiter.Taps("row a1-d1").Private("must show it first")
	game.Mover.Taps("row a1-d1").WonBy(game.Mover)
}

func TestShowingStopsTheTurnClockButNotResigning(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.Crossroads + " 3d1")
	game.Wait(4*time.Minute + 50*time.Second)
	game.Mover.Taps("Quarto!")
	game.Wait(25 * time.Second)
	game.Mover.Taps("column d1-d4").Says("Wrong call", game.Countdown(10*time.Second))

	game.Give("7")
	game.Mover.Taps("Quarto!").Says("Show it")
	game.Waiter.Types("/quarto resign").WonBy(game.Mover)
}

func TestARefusedCallCostsNothing(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Mover.Taps("Quarto!").Private("nothing to call")
	game.Play("4a4 5b4 6c4 7d4 " + bottest.ThreeInARow + " 3d1")
	for line, reason := range map[string]string{
		"the long one": "Name the four pieces",
		"row 2":        "aren't all filled",
		"a4-d4":        "dead",
		"a1-b2":        "Squares don't count",
	} {
		game.Mover.Types("/quarto claim line:" + line).Private(reason)
	}
	game.Mover.Types("/quarto claim line:D1 a1").WonBy(game.Mover)
}

func TestAQuartoThatBothMissIsDead(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play("0a1 1b1 2c1 3d1 4a2")
	game.Mover.Taps("Quarto!").Private("dead")
	game.Mover.Types("/quarto claim line:a1-d1").Private("dead")
	game.Give("5")
	game.Mover.Taps("Quarto!").Private("dead")
}

func TestAWrongCallIsAnnouncedAndUsesUpTheWindow(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.Crossroads + " 3d1")
	game.Mover.Types("/quarto claim line:column d").Public(game.Mover.String()+" ❌", "Wrong call: d1-d4").Offers("Quarto!", "More")
	game.Mover.Types("/quarto claim line:row 1").Private("already called")

	game.Give("7")
	game.Mover.Taps("Quarto!")
	game.Wait(30 * time.Second)
	game.Mover.Board().Says("Wrong call: too slow", "**place**")
	game.Mover.Taps("Quarto!").Private("already called")
	game.Mover.Taps("a2").Public().Omits("Wrong call")
}

func TestAfterTwoWrongCallsAPlayerCanOnlyCallTheirOwn(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.ThreeInARow + " cd1")
	blind := game.Mover
	blind.Taps("Quarto!").Public("Wrong call")
	game.Play("5d2 ad3 fb3 3d4")
	blind.Taps("Quarto!").Public("no more steals")

	game.Play("4a2 6a3 ea4")
	game.Give("7").Omits("steal").Omits("Quarto")
	blind.Taps("Quarto!").Private("no longer steal")
	blind.Taps("c3").Public()
	blind.Taps("Quarto!").WonBy(blind)
}

func TestOfACallAndAGiftOnlyTheFirstCounts(t *testing.T) {
	c := bottest.NewClub(t)
	for range 5 {
		game := c.NewTable("")
		board := game.Play(bottest.ThreeInARow + " 3d1")
		c.Wait(time.Second)
		var racing []*discordsim.Pending
		for _, button := range []string{"Quarto!", bottest.PieceButton("7")} {
			pending, err := game.Mover.Client.StartTapStale(board.Message, button)
			c.Must(err)
			racing = append(racing, pending)
		}
		call, gift := game.Mover.Answered(racing[0].Wait(c.Ctx)), game.Mover.Answered(racing[1].Wait(c.Ctx))
		if call.Ephemeral() {
			gift.Public()
			game.Waiter.Taps("Quarto!").WonBy(game.Waiter)
		} else {
			gift.Private()
			c.Wait(10 * time.Second)
			game.Mover.Board().WonBy(game.Mover)
		}
	}
}

func TestTheSixteenthPieceCanWin(t *testing.T) {
	c := bottest.NewClub(t)
	game := c.NewTable("")
	game.Play(bottest.Filling("78be d096 a1c2 5f43")).Offers("Quarto!", "More", "Pass")
	game.Mover.Taps("Quarto!")
	game.Mover.Taps("column d1-d4").WonBy(game.Mover)

	game = c.NewTable("")
	game.Play(bottest.Filling("78be d096 a1c2 5f43"))
	game.Waiter.Taps("Pass").Private("not your turn")
	game.Mover.Taps("Pass").Public(game.Waiter.String()+" to play", "call **Quarto!**", c.Countdown(30*time.Second))
	game.Waiter.Types("/quarto claim line:d").WonBy(game.Waiter).Says("A steal")
}

func TestSilenceOrAWrongCallPassesAndAFullBoardIsOneRatedDraw(t *testing.T) {
	game := bottest.NewClub(t).NewTable("squares:true")
	game.Play(bottest.DrawnBoard)
	game.Wait(30 * time.Second)
	game.Waiter.Board().Says(game.Waiter.String()+" to play", "call **Quarto!**")
	game.Waiter.Types("/quarto claim line:c3-d4").Public("Draw", "Wrong call", "**1500?** (+0)")
	game.Wait(time.Hour)
	board := game.Mover.Types("/quarto leaderboard")
	bottest.Equal(game.Club, "rows with one draw", strings.Count(board.Content, "0W 1D 0L"), 2)
}

func TestSquaresCountOnlyWhenAgreed(t *testing.T) {
	c := bottest.NewClub(t)
	moves := strings.Replace(bottest.Filling("43cb 9601 78de 5fa2"), " ac4", "", 1) + " ac4"
	game := c.NewTable("squares:true")
	game.Play(moves).Says("2×2 squares count")
	game.Mover.Taps("Quarto!")
	game.Mover.Taps("square b3-c4").WonBy(game.Mover).Says("hollow")

	game = c.NewTable("")
	game.Play(moves)
	game.Mover.Taps("Quarto!").Offers("row a4-d4", "column c1-c4", "Quarto!", "More")
}

func TestABeginnersGameCountsOnlyItsTraitsAndIsUnrated(t *testing.T) {
	game := bottest.NewClub(t).NewTable("traits:Couleur, shape")
	game.Play(bottest.ThreeInARow + " 3d1").Says("colour and shape only")
	game.Mover.Taps("Quarto!").Public("Wrong call")
	game.Play("4a2 8a3 ca4")
	game.Mover.Taps("Quarto!").WonBy(game.Mover).Says("light and round").Omits("(+")
	game.Mover.Types("/quarto leaderboard").Omits("1W")
}

func TestAnAutoGameHasNoWindowsAndPlaysItsLastPiece(t *testing.T) {
	c := bottest.NewClub(t)
	game := c.NewTable("claims:auto")
	board := game.Play(bottest.ThreeInARow).Offers("Take back", "More")
	bottest.Equal(c, "reactions", len(board.Reactions), 0)
	game.Mover.Types("/quarto claim").Private("no need to call")
	game.Play("3d1").WonBy(game.Mover)

	game = c.NewTable("claims:auto")
	game.Play(strings.TrimSuffix(bottest.Filling("78be d096 a1c2 5f43"), " 3d4")).WonBy(game.Waiter).Says("column d1-d4")
	c.NewTable("claims:auto").Play(strings.TrimSuffix(bottest.DrawnBoard, " 1d4")).Says("Draw")
}

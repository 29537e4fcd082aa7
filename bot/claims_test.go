package bot_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestEveryBoardHasTheCallAndEveryPromptToGiveRemindsOfIt(t *testing.T) {
	game := newClub(t).newTable("")
	game.mover.board().says("tap **Quarto!** before you give")
	for move := range strings.FieldsSeq(threeInARow) {
		for _, board := range []message{game.give(move[:1]), game.mover.taps(move[1:]).says("Call **Quarto!** first")} {
			button, found := board.Button("Quarto!")
			equal(game.club, "Quarto! can be tapped", found && !button.Disabled, true)
		}
	}
}

func TestNothingBetraysWhetherAFullLineIsAQuarto(t *testing.T) {
	c := newClub(t)
	particulars := regexp.MustCompile(`<[^>]+>|\b(light|dark|round|square|short|tall|solid|hollow)\b`)
	var seen []string
	for _, piece := range []string{"3", "c"} {
		game := c.seat(c.person("first"), c.person("second"), "")
		var text string
		for _, board := range []message{game.play(threeInARow + " " + piece + "d1"), game.give("7")} {
			text += board.Content + board.Attachments[0].AltText
			for _, button := range board.Rows[4] {
				text += button.Label + string(rune('0'+button.Style))
			}
		}
		seen = append(seen, particulars.ReplaceAllString(text, ""))
	}
	equal(c, "the boards, but for names", seen[0], seen[1])
}

func TestThePlacerMayCallUntilTheyGive(t *testing.T) {
	game := newClub(t).newTable("")
	game.play(threeInARow + " 3d1")
	game.wait(4 * time.Minute)
	game.waiter.taps("Quarto!").private("not your moment")
	game.mover.taps("Quarto!").wonBy(game.mover).says("row a1-d1", "short and solid").omits("steal")
}

func TestTheLastPieceIsNeverGivenForThePlacer(t *testing.T) {
	game := newClub(t).newTable("")
	game.play(strings.TrimSuffix(drawnBoard, " 1d4"))
	game.wait(time.Minute)
	game.mover.board().says("choose a piece")
	game.give("1").says("**place**")
}

func TestTheReceiverStealsAMissedQuarto(t *testing.T) {
	game := newClub(t).newTable("")
	game.play(threeInARow + " 3d1")
	game.give("7").says(game.countdown(30*time.Second), "limits calling, not placing")
	game.waiter.taps("Quarto!").private("not your moment")
	game.wait(29 * time.Second)
	result := game.mover.taps("Quarto!").wonBy(game.mover).says("A steal: " + game.waiter.String())
	equal(game.club, "the alt text names the line", strings.Contains(result.Attachments[0].AltText, "Winning: row a1-d1"), true)
}

func TestTheReceiversCountdownEndsAndLeavesTheButtonsValid(t *testing.T) {
	game := newClub(t).newTable("")
	game.play(threeInARow)
	game.give("3").omits("steal")
	game.mover.taps("d1")
	before := game.give("7")
	game.wait(30 * time.Second)
	game.mover.board().omits("steal")
	game.mover.tapsOn(before, "Quarto!").private("too late")
	game.mover.tapsOn(before, "a2").public("choose a piece")
}

func TestPlacingClosesTheReceiversWindowForGood(t *testing.T) {
	game := newClub(t).newTable("")
	game.play(threeInARow + " 3d1 7a3")
	game.mover.taps("Take back").public("**place**").omits("steal")
	game.mover.taps("Quarto!").private("too late")
}

func TestTheWindowFollowsTheSettingAndLastsADailyTurn(t *testing.T) {
	t.Parallel()
	c := newClosedClub(t)
	c.config.ClaimWindow = 7 * time.Second
	c.start()
	live := c.newTable("")
	live.play(threeInARow + " 3d1")
	live.give("7").says(c.countdown(7 * time.Second))

	daily := c.newTable("pace:daily")
	daily.play(threeInARow + " 3d1")
	daily.give("7")
	c.wait(23 * time.Hour)
	daily.mover.taps("Quarto!").wonBy(daily.mover)
}

func TestACallIsTheButtonTheCommandOrTheReaction(t *testing.T) {
	c := newClub(t)
	for _, call := range []func(person){
		func(p person) { p.taps("Quarto!") },
		func(p person) { p.types("/quarto") },
		func(p person) { p.types("/quarto claim") },
		func(p person) { p.types("/quarto claim line:row 1") },
		person.reacts,
	} {
		game := c.newTable("")
		game.play(threeInARow + " 3d1")
		call(game.mover)
		game.mover.board().wonBy(game.mover)
	}
}

func TestRemovingTheReactionCallsTooAndARefusedOneIsIgnored(t *testing.T) {
	game := newClub(t).newTable("")
	game.play(threeInARow)
	equal(game.club, "the bot's own reaction", game.mover.board().Reacted(game.sim.Bot().ID, "❗"), true)
	requests := game.sim.Count()
	game.waiter.reacts()
	equal(game.club, "requests", game.sim.Count(), requests)
	equal(game.club, "the player's reaction", game.waiter.board().Reacted(game.waiter.user.ID, "❗"), true)

	game.play("3d1")
	game.mover.reacts()
	game.mover.board().wonBy(game.mover)
}

func TestSeveralFullPatternsMustBeShown(t *testing.T) {
	game := newClub(t).newTable("")
	game.play(crossroads + " 3d1")
	game.mover.taps("Quarto!").says("Show it", game.countdown(30*time.Second)).offers("row a1-d1", "column d1-d4", "Quarto!", "More")
	equal(game.club, "suggestions", game.mover.suggested("/quarto claim line:"), "row a1-d1, column d1-d4")
	game.mover.types("/give piece:dark square tall hollow").private("must show it first")
	game.mover.types("/quarto draw").private("must show it first")
	game.waiter.taps("row a1-d1").private("must show it first")
	game.mover.taps("row a1-d1").wonBy(game.mover)
}

func TestShowingStopsTheTurnClockButNotResigning(t *testing.T) {
	game := newClub(t).newTable("")
	game.play(crossroads + " 3d1")
	game.wait(4*time.Minute + 50*time.Second)
	game.mover.taps("Quarto!")
	game.wait(25 * time.Second)
	game.mover.taps("column d1-d4").says("Wrong call", game.countdown(10*time.Second))

	game.give("7")
	game.mover.taps("Quarto!").says("Show it")
	game.waiter.types("/quarto resign").wonBy(game.mover)
}

func TestARefusedCallCostsNothing(t *testing.T) {
	game := newClub(t).newTable("")
	game.mover.taps("Quarto!").private("nothing to call")
	game.play("4a4 5b4 6c4 7d4 " + threeInARow + " 3d1")
	for line, reason := range map[string]string{
		"the long one": "Name the four pieces",
		"row 2":        "aren't all filled",
		"a4-d4":        "dead",
		"a1-b2":        "Squares don't count",
	} {
		game.mover.types("/quarto claim line:" + line).private(reason)
	}
	game.mover.types("/quarto claim line:D1 a1").wonBy(game.mover)
}

func TestAQuartoThatBothMissIsDead(t *testing.T) {
	game := newClub(t).newTable("")
	game.play("0a1 1b1 2c1 3d1 4a2")
	game.mover.taps("Quarto!").private("dead")
	game.mover.types("/quarto claim line:a1-d1").private("dead")
	game.give("5")
	game.mover.taps("Quarto!").private("dead")
}

func TestAWrongCallIsAnnouncedAndUsesUpTheWindow(t *testing.T) {
	game := newClub(t).newTable("")
	game.play(crossroads + " 3d1")
	game.mover.types("/quarto claim line:column d").public("Wrong call by "+game.mover.String(), "column d1-d4").offers("Quarto!", "More")
	game.mover.types("/quarto claim line:row 1").private("already called")

	game.give("7")
	game.mover.taps("Quarto!")
	game.wait(30 * time.Second)
	game.mover.board().says("no Quarto was shown in time", "**place**")
	game.mover.taps("Quarto!").private("already called")
	game.mover.taps("a2").public().omits("Wrong call")
}

func TestAfterTwoWrongCallsAPlayerCanOnlyCallTheirOwn(t *testing.T) {
	game := newClub(t).newTable("")
	game.play(threeInARow + " cd1")
	blind := game.mover
	blind.taps("Quarto!").public("Wrong call")
	game.play("5d2 ad3 fb3 3d4")
	blind.taps("Quarto!").public("can no longer steal")

	game.play("4a2 6a3 ea4")
	game.give("7").omits("steal")
	blind.taps("Quarto!").private("no longer steal")
	blind.taps("c3").public()
	blind.taps("Quarto!").wonBy(blind)
}

func TestOfACallAndAGiftOnlyTheFirstCounts(t *testing.T) {
	c := newClub(t)
	for range 5 {
		game := c.newTable("")
		board := game.play(threeInARow + " 3d1")
		c.wait(time.Second)
		var racing []*discordsim.Pending
		for _, button := range []string{"Quarto!", pieceButton("7")} {
			pending, err := game.mover.client.StartTapStale(board.Message, button)
			c.must(err)
			racing = append(racing, pending)
		}
		call, gift := game.mover.answered(racing[0].Wait(c.ctx)), game.mover.answered(racing[1].Wait(c.ctx))
		if call.Ephemeral() {
			gift.public()
			game.waiter.taps("Quarto!").wonBy(game.waiter)
		} else {
			gift.private()
			c.wait(10 * time.Second)
			game.mover.board().wonBy(game.mover)
		}
	}
}

func TestTheSixteenthPieceCanWin(t *testing.T) {
	c := newClub(t)
	game := c.newTable("")
	game.play(filling("78be d096 a1c2 5f43")).offers("Quarto!", "Pass", "More")
	game.mover.taps("Quarto!")
	game.mover.taps("column d1-d4").wonBy(game.mover)

	game = c.newTable("")
	game.play(filling("78be d096 a1c2 5f43"))
	game.waiter.taps("Pass").private("not your turn")
	game.mover.taps("Pass").public(game.waiter.String()+", call", c.countdown(30*time.Second))
	game.waiter.types("/quarto claim line:d").wonBy(game.waiter).says("A steal")
}

func TestSilenceOrAWrongCallPassesAndAFullBoardIsOneRatedDraw(t *testing.T) {
	game := newClub(t).newTable("squares:true")
	game.play(drawnBoard)
	game.wait(30 * time.Second)
	game.waiter.board().says(game.waiter.String() + ", call")
	game.waiter.types("/quarto claim line:c3-d4").public("Draw", "Wrong call", "**1500?** (+0)")
	game.wait(time.Hour)
	board := game.mover.types("/quarto leaderboard")
	equal(game.club, "rows with one draw", strings.Count(board.Content, "0W 1D 0L"), 2)
}

func TestSquaresCountOnlyWhenAgreed(t *testing.T) {
	c := newClub(t)
	moves := strings.Replace(filling("43cb 9601 78de 5fa2"), " ac4", "", 1) + " ac4"
	game := c.newTable("squares:true")
	game.play(moves).says("2×2 squares count")
	game.mover.taps("Quarto!")
	game.mover.taps("square b3-c4").wonBy(game.mover).says("hollow")

	game = c.newTable("")
	game.play(moves)
	game.mover.taps("Quarto!").offers("row a4-d4", "column c1-c4", "Quarto!", "More")
}

func TestABeginnersGameCountsOnlyItsTraitsAndIsUnrated(t *testing.T) {
	game := newClub(t).newTable("traits:Couleur, shape")
	game.play(threeInARow + " 3d1").says("colour and shape only")
	game.mover.taps("Quarto!").public("Wrong call")
	game.play("4a2 8a3 ca4")
	game.mover.taps("Quarto!").wonBy(game.mover).says("light and round").omits("(+")
	game.mover.types("/quarto leaderboard").omits("1W")
}

func TestAnAutoGameHasNoWindowsAndPlaysItsLastPiece(t *testing.T) {
	c := newClub(t)
	game := c.newTable("claims:auto")
	board := game.play(threeInARow).offers("Take back", "More")
	equal(c, "reactions", len(board.Reactions), 0)
	game.mover.types("/quarto claim").private("no need to call")
	game.play("3d1").wonBy(game.mover)

	game = c.newTable("claims:auto")
	game.play(strings.TrimSuffix(filling("78be d096 a1c2 5f43"), " 3d4")).wonBy(game.waiter).says("column d1-d4")
	c.newTable("claims:auto").play(strings.TrimSuffix(drawnBoard, " 1d4")).says("Draw")
}

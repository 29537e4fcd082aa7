package bot_test

import (
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestVoidingTheLatestResultRestoresEverythingOnce(t *testing.T) {
	c := newClub(t)
	first, second, moderator := c.person("first"), c.person("second"), c.moderator()
	first.beats(second)
	standings := func() string {
		return first.types("/quarto stats").Content + first.types("/quarto stats player:@second").Content + first.types("/quarto leaderboard").Content
	}
	before := standings()
	table := c.seat(first, second, "")
	table.play(threeInARow + " 3d1")
	table.give("4")
	table.mover.types("/quarto claim line:a1-d1").says("A steal")

	again := moderator.types("/quarto-admin void game:2")
	moderator.confirms("/quarto-admin void game:2").says("is void")
	moderator.tapsOn(again, "Void #2").private("already void")
	first.board().says("voided this result").omits("wins")
	first.types("/quarto history").says("**voided**", "(+241)")
	equal(c, "the standings", standings(), before)
	first.beats(second).says("**1809?** (+68)")
}

func TestVoidingAnEarlierResultGivesItsPointsBack(t *testing.T) {
	c := newClub(t)
	first, second, third, moderator := c.person("first"), c.person("second"), c.person("third"), c.moderator()
	first.beats(second).says("(+241)")
	first.beats(third).says("**1859?**")
	moderator.confirms("/quarto-admin void game:1")
	first.types("/quarto stats").says("**1618?**", "1W 0D 0L", "in a row: **1** (best: 1)")
	first.types("/quarto leaderboard").omits("second").omits("Yet to beat")

	first.types("/quarto start level:easy")
	moderator.types("/quarto-admin void game:3").private("isn't over")
	first.playsToTheEnd()
	moderator.confirms("/quarto-admin void game:3")
	first.types("/quarto stats").omits("Easy")

	elsewhere := c.sim.AddChannel(c.sim.AddGuild(discordsim.Guild{Name: "other"}), "quarto")
	moderator.in(elsewhere).types("/quarto-admin void game:2").private("no such finished game")
}

func TestANewSeasonKeepsTheOldTable(t *testing.T) {
	c := newClub(t)
	first, second, moderator := c.person("first"), c.person("second"), c.moderator()
	first.beats(second)
	first.beats(second)
	again := moderator.types("/quarto-admin season")
	moderator.confirms("/quarto-admin season").says("Season 2 has begun")
	moderator.tapsOn(again, "Start season 2").private("already ended")
	first.types("/quarto stats").says("No rated game")
	first.types("/quarto leaderboard").says("Season 2", "Nobody has played")

	second.beats(first).says(second.String() + " **1741?** (+241)")
	board := first.types("/quarto leaderboard").says("` 1` second").offers("Season 1", "Against the bot", "Puzzles", "My stats")
	first.tapsOn(board, "Season 1").says("**Season 1** ended", "` 1` **first** · **1809?** · 2W 0D 0L")

	moderator.confirms("/quarto-admin void game:2")
	moderator.confirms("/quarto-admin season")
	board = first.tapsOn(first.types("/quarto leaderboard"), "Season 2").says("` 1` second · **1741?** · 1W 0D 0L")
	first.tapsOn(board, "Season 1").says("` 1` **first** · **1741?** · 1W 0D 0L").offers("Season 2", "Ratings", "Against the bot", "Puzzles", "My stats")
}

func TestAHiddenPlayerStaysOffEveryTable(t *testing.T) {
	c := newClub(t)
	cheat, fair, moderator := c.person("cheat"), c.person("fair"), c.moderator()
	cheat.beats(fair)
	puzzle := cheat.types("/quarto puzzle")
	c.wait(time.Second)
	cheat.tapsOn(puzzle, "Solution")
	fair.tapsOn(fair.types("/quarto leaderboard"), "Puzzles").says("` 1` cheat", "0 of 1 solved")

	moderator.types("/quarto-admin hide player:@cheat").private("off the leaderboard")
	moderator.types("/quarto-admin settings").says(cheat.String())
	moderator.confirms("/quarto-admin season")
	cheat.beats(fair)
	board := cheat.types("/quarto leaderboard").says("` 1` fair").omits("cheat")
	fair.tapsOn(board, "Season 1").says("` 1` **fair**").omits("cheat")
	fair.tapsOn(board, "Puzzles").omits("cheat")

	moderator.types("/quarto-admin unhide player:@cheat")
	fair.types("/quarto leaderboard").says("` 1` cheat")
}

func TestAnUnratedChallengeAndItsRematchChangeNoRating(t *testing.T) {
	c := newClub(t)
	table := c.newTable("rated:false")
	result := table.mover.types("/quarto resign").wonBy(table.waiter).omits("+241")
	table.waiter.types("/quarto stats").says("No rated game")
	table.mover.tapsOn(result, "Rematch").says("Unrated")
}

func TestTwoAccountsCannotFarmTheTop(t *testing.T) {
	c := newClub(t)
	farmer, puppet, honest := c.person("farmer"), c.person("puppet"), c.person("honest")
	for range 12 {
		farmer.beats(puppet)
	}
	farmer.types("/quarto leaderboard").says("` 1` **farmer**", "` 2` puppet", "two different people come first").omits("Yet to beat")

	honest.beats(c.person("second"))
	honest.beats(c.person("third"))
	farmer.types("/quarto leaderboard").says("` 1` honest", "Yet to beat two different people:\n` 2` **farmer**")
	c.moderator().confirms("/quarto-admin void game:14")
	farmer.types("/quarto leaderboard").says("` 1` **farmer**")
}

func TestAForgottenOpponentCountsOnceAndTheirGamesCanBeVoided(t *testing.T) {
	c := newClub(t)
	farmer, puppet := c.person("farmer"), c.person("puppet")
	farmer.beats(puppet)
	puppet.confirms("/quarto forget")
	farmer.beats(puppet)
	farmer.types("/quarto leaderboard").says("2W 0D 0L").omits("Yet to beat")

	c.moderator().confirms("/quarto-admin void game:1").says("is void")
	farmer.types("/quarto leaderboard").says("1W 0D 0L", "` 2` puppet").omits("` 3`")
}

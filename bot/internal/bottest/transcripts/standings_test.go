package transcripts_test

import (
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestVoidingTheLatestResultRestoresEverythingOnce(t *testing.T) {
	c := bottest.NewClub(t)
	first, second, moderator := c.Person("first"), c.Person("second"), c.Moderator()
	first.Beats(second)
	standings := func() string {
		return first.Types("/quarto stats").Content + first.Types("/quarto stats player:@second").Content + first.Types("/quarto leaderboard").Content
	}
	c.Wait(time.Minute) // The first game is graded meanwhile.
	before := standings()
	table := c.Seat(first, second, "")
	table.Play(bottest.ThreeInARow + " 3d1")
	table.Give("4")
	table.Mover.Types("/quarto claim line:a1-d1").Says("A steal")

	again := moderator.Types("/quarto-admin void game:2")
	moderator.Confirms("/quarto-admin void game:2").Says("is void")
	moderator.TapsOn(again, "Void #2").Private("already void")
	first.Board().Says("voided this result").Omits("wins")
	first.Types("/quarto history").Says("**voided**", "(+241)")
	bottest.Equal(c, "the standings", standings(), before)
	first.Beats(second).Says("**1809?** (+68)")
}

func TestVoidingAnEarlierResultGivesItsPointsBack(t *testing.T) {
	c := bottest.NewClub(t)
	first, second, third, moderator := c.Person("first"), c.Person("second"), c.Person("third"), c.Moderator()
	first.Beats(second).Says("(+241)")
	first.Beats(third).Says("**1859?**")
	moderator.Confirms("/quarto-admin void game:1")
	first.Types("/quarto stats").Says("**1618?**", "1W 0D 0L", "in a row: **1** (best: 1)")
	first.Types("/quarto leaderboard").Omits("second")

	first.Types("/quarto start level:easy")
	moderator.Types("/quarto-admin void game:3").Private("isn't over")
	first.PlaysToTheEnd()
	moderator.Confirms("/quarto-admin void game:3")
	first.Types("/quarto stats").Omits("Easy")

	elsewhere := c.Sim.AddChannel(c.Sim.AddGuild(discordsim.Guild{Name: "other"}), "quarto")
	moderator.In(elsewhere).Types("/quarto-admin void game:2").Private("no such finished game")
}

func TestANewSeasonKeepsTheOldTable(t *testing.T) {
	c := bottest.NewClub(t)
	first, second, moderator := c.Person("first"), c.Person("second"), c.Moderator()
	first.Beats(second)
	first.Beats(second)
	again := moderator.Types("/quarto-admin season")
	moderator.Confirms("/quarto-admin season").Says("Season 2 has begun")
	moderator.TapsOn(again, "Start season 2").Private("already ended")
	first.Types("/quarto stats").Says("No rated game this season", "in a row: **2** (best: 2)")
	first.Types("/quarto leaderboard").Says("Season 2", "Nobody has played")

	second.Beats(first).Says(second.String() + " **1741?** (+241)")
	board := first.Types("/quarto leaderboard").Says("🥇 **1741?** · second").Offers("Season 1", "Against the bot", "Puzzles", "My stats")
	first.TapsOn(board, "Season 1").Says("**Season 1** ended", "🥇 **1809?** · **first** · 2W 0D 0L")

	moderator.Confirms("/quarto-admin void game:2")
	moderator.Confirms("/quarto-admin season")
	board = first.TapsOn(first.Types("/quarto leaderboard"), "Season 2").Says("🥇 **1741?** · second · 1W 0D 0L")
	first.TapsOn(board, "Season 1").Says("🥇 **1741?** · **first** · 1W 0D 0L").Offers("Season 2", "Ratings", "Against the bot", "Puzzles", "My stats")
}

func TestAHiddenPlayerStaysOffEveryTable(t *testing.T) {
	c := bottest.NewClub(t)
	cheat, fair, moderator := c.Person("cheat"), c.Person("fair"), c.Moderator()
	cheat.Beats(fair)
	puzzle := cheat.Types("/quarto puzzle")
	c.Wait(time.Second)
	cheat.TapsOn(puzzle, "Solution")
	fair.TapsOn(fair.Types("/quarto leaderboard"), "Puzzles").Says("🥇", "cheat · 0 of 1 solved")

	moderator.Types("/quarto-admin hide player:@cheat").Private("off the leaderboard")
	moderator.Types("/quarto-admin settings").Says(cheat.String())
	moderator.Confirms("/quarto-admin season")
	cheat.Beats(fair)
	board := cheat.Types("/quarto leaderboard").Says("🥇 **1259?** · fair").Omits("cheat")
	fair.TapsOn(board, "Season 1").Says("🥇 **1259?** · **fair**").Omits("cheat")
	fair.TapsOn(board, "Puzzles").Omits("cheat")

	moderator.Types("/quarto-admin unhide player:@cheat")
	fair.Types("/quarto leaderboard").Says("🥇 **1741?** · cheat")
}

func TestAnUnratedChallengeAndItsRematchChangeNoRating(t *testing.T) {
	c := bottest.NewClub(t)
	table := c.NewTable("rated:false")
	table.Play(bottest.Opening)
	result := table.Mover.Types("/quarto resign").WonBy(table.Waiter).Omits("+241")
	table.Waiter.Types("/quarto stats").Says("No rated game")
	table.Mover.TapsOn(result, "Rematch").Says("Unrated")
}

func TestTwoAccountsCannotFarmTheTop(t *testing.T) {
	c := bottest.NewClub(t)
	farmer, puppet, honest := c.Person("farmer"), c.Person("puppet"), c.Person("honest")
	for range 12 {
		farmer.Beats(puppet)
	}
	ranks(farmer.Types("/quarto leaderboard").Says("you still need a win over someone new."), "| farmer puppet")

	second := c.Person("second")
	honest.Beats(second)
	honest.Beats(c.Person("third"))
	for range 4 {
		second.Beats(honest)
	}
	ranks(farmer.Types("/quarto leaderboard"), "honest | farmer second third puppet")
	c.Moderator().Confirms("/quarto-admin void game:14")
	ranks(farmer.Types("/quarto leaderboard"), "| farmer second honest puppet")
}

func TestAForgottenOpponentCountsOnceAndTheirGamesCanBeVoided(t *testing.T) {
	c := bottest.NewClub(t)
	farmer, puppet := c.Person("farmer"), c.Person("puppet")
	farmer.Beats(puppet)
	puppet.Confirms("/quarto forget")
	farmer.Beats(puppet)
	farmer.Types("/quarto leaderboard").Says("2W 0D 0L", "a win over someone new")

	c.Moderator().Confirms("/quarto-admin void game:1").Says("is void")
	farmer.Types("/quarto leaderboard").Says("1W 0D 0L", "🥈", "puppet").Omits("🥉")
}

package transcripts_test

import (
	"fmt"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestAResultShowsOnTheLeaderboard(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	first.Types("/quarto leaderboard").Public("Against the bot", "Nobody has finished")
	first.Beats(second).Says(first.String()+" **1741?** (+241)", second.String()+" **1259?** (-241)")

	board := second.Types("/quarto leaderboard").Public("` 1` first · **1741?** · 1W 0D 0L", "` 2` **second** · **1259?** · 0W 0D 1L", "one lucky win")
	second.TapsOn(board, "Against the bot").Public("Nobody has finished").Offers("Ratings", "Puzzles", "My stats")
	first.TapsOn(board, "My stats").Private("Rating **1741?**")
	first.TapsOn(board, "Against the bot").Private("**first**")

	elsewhere := c.Sim.AddChannel(c.Sim.AddGuild(discordsim.Guild{Name: "other"}), "quarto")
	second.In(elsewhere).Types("/quarto leaderboard").Omits("first").Omits("1L")
}

func TestOneLuckyWinDoesNotTopTheLeaderboard(t *testing.T) {
	c := bottest.NewClub(t)
	regular, rival, lucky := c.Person("regular"), c.Person("rival"), c.Person("lucky")
	for range 5 {
		regular.Beats(rival)
		rival.Beats(regular)
	}
	regular.Beats(rival)
	lucky.Beats(c.Person("unlucky"))
	lucky.Types("/quarto leaderboard").Says("` 1` regular", "` 3` **lucky** · **1741?**")
}

func TestTheLeaderboardIsPagedAndAlwaysHasTheAsker(t *testing.T) {
	c := bottest.NewClub(t)
	var last bottest.Person
	for pair := range 6 {
		last = c.Person(fmt.Sprint("loser", pair))
		c.Person(fmt.Sprint("winner", pair)).Beats(last)
	}
	page := last.Types("/quarto leaderboard").Says("Page 1 of 2", "`10`", "`12` **loser5**").Omits("`11`").Offers("Next", "Against the bot", "Puzzles", "My stats")
	last.TapsOn(page, "Next").Says("Page 2 of 2", "`11`").Omits("winner").Offers("Previous", "Against the bot", "Puzzles", "My stats")
	c.Person("visitor").Types("/quarto leaderboard").Says("` –` **visitor** · no games yet")
}

func TestANameStaysPlainText(t *testing.T) {
	c := bottest.NewClub(t)
	loud, other := c.Join(discordsim.User{Name: "first", Nick: "**@everyone**\u202e"}), c.Person("second")
	loud.Beats(other)
	other.Types("/quarto leaderboard").Says(`\*\*`, "everyone").Omits("**@everyone").Omits("\u202e")
	other.WasPinged(1)
}

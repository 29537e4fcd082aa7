package bot_test

import (
	"fmt"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func (p person) beats(loser person) message {
	p.Helper()
	p.seat(p, loser, "")
	return loser.types("/quarto resign").wonBy(p)
}

func TestAResultShowsOnTheLeaderboard(t *testing.T) {
	c := newClub(t)
	first, second := c.person("first"), c.person("second")
	first.types("/quarto leaderboard").public("Against the bot", "Nobody has finished")
	first.beats(second).says(first.String()+" **1741?** (+241)", second.String()+" **1259?** (-241)")

	board := second.types("/quarto leaderboard").public("` 1` first · **1741?** · 1W 0D 0L", "` 2` **second** · **1259?** · 0W 0D 1L", "one lucky win")
	second.tapsOn(board, "Against the bot").public("Nobody has finished").offers("Ratings", "Puzzles", "My stats")
	first.tapsOn(board, "My stats").private("Rating **1741?**")
	first.tapsOn(board, "Against the bot").private("**first**")

	elsewhere := c.sim.AddChannel(c.sim.AddGuild(discordsim.Guild{Name: "other"}), "quarto")
	second.in(elsewhere).types("/quarto leaderboard").omits("first").omits("1L")
}

func TestOneLuckyWinDoesNotTopTheLeaderboard(t *testing.T) {
	c := newClub(t)
	regular, rival, lucky := c.person("regular"), c.person("rival"), c.person("lucky")
	for range 5 {
		regular.beats(rival)
		rival.beats(regular)
	}
	regular.beats(rival)
	lucky.beats(c.person("unlucky"))
	lucky.types("/quarto leaderboard").says("` 1` regular", "` 3` **lucky** · **1741?**")
}

func TestTheLeaderboardIsPagedAndAlwaysHasTheAsker(t *testing.T) {
	c := newClub(t)
	var last person
	for pair := range 6 {
		last = c.person(fmt.Sprint("loser", pair))
		c.person(fmt.Sprint("winner", pair)).beats(last)
	}
	page := last.types("/quarto leaderboard").says("Page 1 of 2", "`10`", "`12` **loser5**").omits("`11`").offers("Next", "Against the bot", "Puzzles", "My stats")
	last.tapsOn(page, "Next").says("Page 2 of 2", "`11`").omits("winner").offers("Previous", "Against the bot", "Puzzles", "My stats")
	c.person("visitor").types("/quarto leaderboard").says("` –` **visitor** · no games yet")
}

func TestANameStaysPlainText(t *testing.T) {
	c := newClub(t)
	loud, other := c.join(discordsim.User{Name: "first", Nick: "**@everyone**\u202e"}), c.person("second")
	loud.beats(other)
	other.types("/quarto leaderboard").says(`\*\*`, "everyone").omits("**@everyone").omits("\u202e")
	other.wasPinged(1)
}

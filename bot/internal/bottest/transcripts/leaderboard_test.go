package transcripts_test

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

var rankedName = regexp.MustCompile(`(?m)^### |\d\??\*\* · \**(\w+)`)

// ranks asserts a page's names in order, with a bar for the heading of those who aren't established.
func ranks(page bottest.Message, want string) {
	page.Club.Helper()
	var names []string
	for _, found := range rankedName.FindAllStringSubmatch(page.Content, -1) {
		names = append(names, cmp.Or(found[1], "|"))
	}
	bottest.Equal(page.Club, "the order of\n"+page.Content, strings.Join(names, " "), want)
}

func TestAResultShowsOnTheLeaderboard(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	first.Types("/quarto leaderboard").Public("Leaderboard", "Nobody has played")
	first.Beats(second).Says(first.String()+" **1741?** (+241)", second.String()+" **1259?** (-241)")

	board := second.Types("/quarto leaderboard").Public("🥇 **1741?** · first · 1W 0D 0L", "🥈 **1259?** · **second** · 0W 0D 1L", "Established: 5 rated games")
	second.TapsOn(board, "Against the bot").Public("Nobody has finished").Offers("Play the bot", "Ratings", "Puzzles", "My stats")
	first.TapsOn(board, "My stats").Private("Rating **1741?**")
	first.TapsOn(board, "Against the bot").Private("Against the bot")

	elsewhere := c.Sim.AddChannel(c.Sim.AddGuild(discordsim.Guild{Name: "other"}), "quarto")
	second.In(elsewhere).Types("/quarto leaderboard").Omits("first").Omits("1L")
}

func TestOneLuckyWinDoesNotTopTheLeaderboard(t *testing.T) {
	c := bottest.NewClub(t)
	regular, rival, lucky, unlucky := c.Person("regular"), c.Person("rival"), c.Person("lucky"), c.Person("unlucky")
	lucky.Beats(unlucky)
	unlucky.Types("/quarto leaderboard").Says("**unlucky**, you still need 4 rated games and wins over 2 people.")
	regular.Beats(rival)
	regular.Beats(unlucky)
	rival.Beats(regular)
	rival.Beats(regular)
	regular.Types("/quarto leaderboard").Says("you still need 1 rated game.")
	rival.Beats(regular)
	ranks(regular.Types("/quarto leaderboard").Omits("still need"), "regular | rival lucky unlucky")
	regular.Types("/quarto stats").Says("rank **1**").Omits("not established")
	lucky.Types("/quarto stats").Says("**1741?** · rank **3** · not established")
}

// establish has a player beat two people and lose three times to the first, who ends up rated higher.
func establish(player bottest.Person) (rival bottest.Person) {
	player.Helper()
	rival = player.Person("rival")
	player.Beats(rival)
	player.Beats(player.Person("other"))
	for range 3 {
		rival.Beats(player)
	}
	return rival
}

func TestNinetyDaysAwayEndAPlayersLeadUntilTheyReturn(t *testing.T) {
	c := bottest.NewClub(t)
	player, moderator := c.Person("player"), c.Moderator()
	rival := establish(player)
	c.Restart(90 * bottest.Day)
	ranks(player.Types("/quarto leaderboard"), "player | rival other")
	c.Wait(time.Second)
	ranks(player.Types("/quarto leaderboard").Says("you still need a recent rated game."), "| rival player other")
	player.Types("/quarto stats").Says("rank **2** · not established")

	rival.Beats(player)
	rival.Beats(player)
	moderator.Confirms("/quarto-admin void game:6")
	ranks(player.Types("/quarto leaderboard"), "player | rival other")
	moderator.Confirms("/quarto-admin void game:7")
	ranks(player.Types("/quarto leaderboard"), "| rival player other")
}

func TestAPastSeasonIsJudgedAsOfItsLastDay(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("player")
	rival := establish(player)
	for range 8 {
		player.Beats(rival)
		rival.Beats(player)
	}
	c.Moderator().Confirms("/quarto-admin season")
	c.Restart(3 * 365 * bottest.Day)
	past := player.TapsOn(player.Types("/quarto leaderboard"), "Season 1").Omits("?** · **player**").Omits("still need")
	ranks(past, "player | rival other")
}

func TestARatingGrowsUncertainWhileItsOwnerIsAway(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	for range 9 {
		first.Beats(second)
		second.Beats(first)
	}
	first.Types("/quarto leaderboard").Omits("?**")
	first.Types("/quarto stats").Omits("?**")
	c.Restart(3 * 365 * bottest.Day)
	first.Types("/quarto leaderboard").Says("?** · **first**", "?** · second")
	first.Types("/quarto stats").Says("?** · rank")
}

func TestAnEmptyTableInvitesAGame(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	board := first.Types("/quarto leaderboard").Public("Nobody has played").Omits("no games yet")
	second.TapsOn(board, "Start a game").Public(second.String(), "Anyone may accept", "Rated")
	first.TapsOn(first.TapsOn(board, "Puzzles"), "Solve a puzzle").Private("Puzzle")
	first.TapsOn(first.TapsOn(board, "Against the bot"), "Play the bot").Public(first.String())
	playing := first.Board()
	first.TapsOn(board, "Start a game").Private()
	bottest.Equal(c, "the game in progress", first.Board().Content, playing.Content)
}

func TestANameFollowsItsOwnerButIsNotStoredForAVisitor(t *testing.T) {
	c := bottest.NewClub(t)
	first, second, visitor := c.Person("first"), c.Person("second"), c.Person("visitor")
	first.Beats(second)
	c.Join(discordsim.User{ID: first.User.ID, Name: "first", Nick: "renamed"}).Types("/quarto help")
	ranks(visitor.Types("/quarto leaderboard"), "| renamed second")
	c.Join(discordsim.User{ID: second.User.ID, Name: "silent"})
	visitor.Types("/quarto history player:@silent")
	ranks(visitor.Types("/quarto leaderboard"), "| renamed silent")

	c.Must(c.App.Store().View(c.Ctx, func(tx *store.Tx) error {
		stored, err := tx.Player(store.ServerID(c.Guild.ID), store.UserID(visitor.User.ID))
		c.Must(err)
		bottest.Equal(c, "the visitor's stored name", stored.Name, "")
		return nil
	}))
}

func TestARightToLeftNameIsIsolatedWhereverItIsWritten(t *testing.T) {
	c := bottest.NewClub(t)
	dana, other := c.Join(discordsim.User{Name: "first", Nick: "\u2069דנה"}), c.Person("second")
	dana.Beats(other)
	const isolated = "\u2068דנה\u2069"
	for _, command := range []string{"leaderboard", "history", "history player:@first", "stats player:@first"} {
		other.Types("/quarto " + command).Says(isolated).Omits("\u2069ד")
	}
	bottest.Equal(c, "the suggestion", other.Suggested("/quarto review game:"), "Game 1 · lost to "+isolated)
}

func TestTheLeaderboardIsPagedAndAlwaysHasTheAsker(t *testing.T) {
	c := bottest.NewClub(t)
	var last bottest.Person
	for pair := range 6 {
		last = c.Person(fmt.Sprint("loser", pair))
		c.Person(fmt.Sprint("winner", pair)).Beats(last)
	}
	page := last.Types("/quarto leaderboard").Says("Page 1 of 2", "`10`", "`12` **1259?** · **loser5**").Omits("`11`").Offers("Next", "Against the bot", "Puzzles", "My stats")
	last.TapsOn(page, "Next").Says("Page 2 of 2", "Not established\n`11`").Omits("winner").Offers("Previous", "Against the bot", "Puzzles", "My stats")
	c.Person("visitor").Types("/quarto leaderboard").Says("` –` **visitor** · no games yet")
}

func TestANameStaysPlainText(t *testing.T) {
	c := bottest.NewClub(t)
	loud, other := c.Join(discordsim.User{Name: "first", Nick: "**@everyone**\u202e"}), c.Person("second")
	loud.Beats(other)
	other.Types("/quarto leaderboard").Says(`\*\*`, "everyone").Omits("**@everyone").Omits("\u202e")
	other.WasPinged(1)
}

package transcripts_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestStatsTellAPlayersStory(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	bottest.Equal(c, "plots", len(first.Types("/quarto stats").Public("first", "No rated game yet").Attachments), 0)

	second.Beats(first)
	first.Beats(second)
	first.Beats(second)
	first.Types("/quarto start level:easy")
	first.MovesWithoutCalling()
	first.Types("/quarto resign")
	card := second.Types("/quarto stats player:@first").Private(
		"rank **1**", "Rated games: 2W 0D 1L", "Wins in a row: **2** (best: 2)", "second against first: 1W 0D 2L", "Easy bot: 0W 0D 1L")
	bottest.Equal(c, "the plot starts at 1500", strings.Contains(card.Attachments[0].AltText, "from 1500 to"), true)
	second.Types("/quarto stats").Says("Wins in a row: **0** (best: 1)").Omits("against")

	game := c.NewTable("")
	game.Play(bottest.ThreeInARow + " 3d1")
	game.Give("7")
	game.Mover.Taps("Quarto!")
	game.Mover.Types("/quarto stats").Says("1 made, 0 suffered")
	game.Waiter.Types("/quarto stats").Says("0 made, 1 suffered")
}

func TestHistoryPagesThroughGamesAndOpensTheirReviews(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	first.Types("/quarto history").Private("No finished game")
	for range 6 {
		first.Beats(second)
		c.Wait(time.Minute)
	}
	game := c.Seat(first, second, "")
	game.Play(bottest.ThreeInARow + " 3d1")
	game.Mover.Taps("Quarto!")

	page := second.Types("/quarto history player:@first").Private("`#6` Beat second (+").Offers("#7", "#6", "#5", "#4", "#3", "Next", "Download")
	second.TapsOn(page, "Next").Private("`#1` Beat second (+241)").Offers("#2", "#1", "Previous", "Download")
	second.TapsOn(second.Types("/quarto stats"), "History").Private("`#6` Lost to first (-")
	bottest.Equal(c, "the review's picture", len(second.TapsOn(page, "#7").Private().Attachments) > 0, true)
}

func TestAssistedAndVoidedGamesAreMarkedWhereverTheyAreNamed(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	player.Types("/quarto start level:easy")
	player.PlaysToTheEnd()
	player.Types("/quarto history").Omits("assisted").Omits("voided")
	player.Types("/quarto start level:easy")
	player.PlaysCarefully()
	player.Types("/quarto undo")
	player.PlaysToTheEnd()
	c.Moderator().Confirms("/quarto-admin void game:1")

	player.Types("/quarto history").Says("(Easy) · **assisted** · <t", "(Easy) · **voided** · <t")
	player.Types("/quarto review game:2").Says("Game 2 · assisted")
	player.Types("/quarto review game:1").Says("Game 1 · voided")
	for game, mark := range map[string]string{"1": "voided", "2": "assisted"} {
		bottest.Equal(c, "the suggestion is marked "+mark, strings.HasSuffix(player.Suggested("/quarto review game:"+game), "(Easy) · "+mark), true)
	}
}

func TestMyGamesComeWithLinksAndThoseWaitingForMeFirst(t *testing.T) {
	c := bottest.NewClub(t)
	me := c.Person("me")
	me.Types("/quarto games").Private("no game going")
	me.Types("/quarto start")
	for index := range 7 {
		c.Wait(time.Second)
		c.Person(fmt.Sprint("rival", index)).In(c.Sim.AddChannel(c.Guild, "table")).Types("/quarto start opponent:@me")
	}
	page := me.Types("/quarto games").Private("rival0", "rival6").Omits("Waiting")
	bottest.Equal(c, "the most urgent is first", strings.Contains(strings.Split(page.Content, "\n")[1], "rival0"), true)
	me.TapsOn(page, "Next").Says(fmt.Sprintf("[Waiting](https://discord.com/channels/%s/%s/%s) · anyone", c.Guild.ID, c.Channel.ID, me.Board().ID))
}

func TestOneServerNeverSeesAnothersGames(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	first.Beats(second)
	c.Seat(first, second, "")
	alone := first.In(c.Sim.AddDM(first.User))
	alone.Types("/quarto start level:easy")
	alone.MovesWithoutCalling()
	alone.Types("/quarto resign")

	abroad := c.Sim.AddChannel(c.Sim.AddGuild(discordsim.Guild{Name: "other"}), "quarto")
	for _, asker := range []bottest.Person{second.In(abroad), second.In(c.Sim.AddDM(second.User))} {
		asker.Types("/quarto stats player:@first").Says("No rated game yet").Omits("Easy")
		asker.Types("/quarto history player:@first").Says("No finished game")
		asker.Types("/quarto games").Says("no game going")
	}
}

func TestHistoryDownloadsAsAFileOfLines(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	game := c.Seat(first, second, "first:me "+twoTraits)
	game.Play("0a1 2b1 4c1 6d1")
	game.Mover.Taps("Quarto!")
	c.Wait(bottest.Day)
	c.Seat(first, second, "first:opponent").Play(bottest.Opening)
	first.Types("/quarto resign")
	c.Moderator().Confirms("/quarto-admin void game:2")
	second.IsForgotten()

	file, _ := first.TapsOn(first.Types("/quarto history"), "Download").Private().Attachment("quarto-games.txt")
	bottest.Equal(c, "the file", string(file.Data), `# Game 2 · 2030-01-02 · a former player - first · voided
lines:f 0a1 1-0

# Game 1 · 2030-01-01 · first - a former player
lines:3 0a1 2b1 4c1 6d1 quarto

`)
}

package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestStatsTellAPlayersStory(t *testing.T) {
	c := newClub(t)
	first, second := c.person("first"), c.person("second")
	equal(c, "plots", len(first.types("/quarto stats").public("first", "No rated game yet").Attachments), 0)

	second.beats(first)
	first.beats(second)
	first.beats(second)
	first.types("/quarto start level:easy")
	first.types("/quarto resign")
	card := second.types("/quarto stats player:@first").public(
		"rank **1**", "Rated games: 2W 0D 1L", "Wins in a row: **2** (best: 2)", "second against first: 1W 0D 2L", "Easy bot: 0W 0D 1L")
	equal(c, "the plot starts at 1500", strings.Contains(card.Attachments[0].AltText, "from 1500 to"), true)
	second.types("/quarto stats").says("Wins in a row: **0** (best: 1)").omits("against")

	game := c.newTable("")
	game.play(threeInARow + " 3d1")
	game.give("7")
	game.mover.taps("Quarto!")
	game.mover.types("/quarto stats").says("1 made, 0 suffered")
	game.waiter.types("/quarto stats").says("0 made, 1 suffered")
}

func TestHistoryPagesThroughGamesAndOpensTheirReviews(t *testing.T) {
	c := newClub(t)
	first, second := c.person("first"), c.person("second")
	first.types("/quarto history").private("No finished game")
	for range 6 {
		first.beats(second)
		c.wait(time.Minute)
	}
	game := c.seat(first, second, "")
	game.play(threeInARow + " 3d1")
	game.mover.taps("Quarto!")

	page := second.types("/quarto history player:@first").private("`#6` Beat second (+").offers("#7", "#6", "#5", "#4", "#3", "Next")
	second.tapsOn(page, "Next").private("`#1` Beat second (+241)").offers("#2", "#1", "Previous")
	second.tapsOn(second.types("/quarto stats"), "History").private("`#6` Lost to first (-")
	equal(c, "the review's picture", len(second.tapsOn(page, "#7").private().Attachments) > 0, true)
}

func TestMyGamesComeWithLinksAndThoseWaitingForMeFirst(t *testing.T) {
	c := newClub(t)
	me := c.person("me")
	me.types("/quarto games").private("no game going")
	me.types("/quarto start")
	for index := range 7 {
		c.wait(time.Second)
		c.person(fmt.Sprint("rival", index)).in(c.sim.AddChannel(c.guild, "table")).types("/quarto start opponent:@me")
	}
	page := me.types("/quarto games").private("rival0", "rival6").omits("Waiting")
	equal(c, "the most urgent is first", strings.Contains(strings.Split(page.Content, "\n")[1], "rival0"), true)
	me.tapsOn(page, "Next").says(fmt.Sprintf("[Waiting](https://discord.com/channels/%s/%s/%s) · anyone", c.guild.ID, c.channel.ID, me.board().ID))
}

func TestOneServerNeverSeesAnothersGames(t *testing.T) {
	c := newClub(t)
	first, second := c.person("first"), c.person("second")
	first.beats(second)
	c.seat(first, second, "")
	alone := first.in(c.sim.AddDM(first.user))
	alone.types("/quarto start level:easy")
	alone.types("/quarto resign")

	abroad := c.sim.AddChannel(c.sim.AddGuild(discordsim.Guild{Name: "other"}), "quarto")
	for _, asker := range []person{second.in(abroad), second.in(c.sim.AddDM(second.user))} {
		asker.types("/quarto stats player:@first").says("No rated game yet").omits("Easy")
		asker.types("/quarto history player:@first").says("No finished game")
		asker.types("/quarto games").says("no game going")
	}
}

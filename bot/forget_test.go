package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

const day = 24 * time.Hour

// stores asserts whether an export holds each of the texts. It restarts the bot.
func (c *club) stores(want bool, texts ...string) {
	c.Helper()
	c.stop()
	var exported strings.Builder
	c.must(store.Export(c.ctx, c.config.Database, &exported))
	c.sound(c.config.Database)
	for _, text := range texts {
		if strings.Contains(exported.String(), text) != want {
			c.Fatalf("is %q stored? Want %v, in:\n%s", text, want, &exported)
		}
	}
	c.start()
}

func (p person) isForgotten() {
	p.Helper()
	p.tapsOn(p.types("/quarto forget"), "Yes, forget me").private("I have forgotten you").offers()
}

func TestForgettingAsksFirstWithARedButton(t *testing.T) {
	player := newClub(t).person("Leaver")
	player.types("/quarto puzzle")
	question := player.types("/quarto forget").private("can't be undone").offers("Cancel", "Yes, forget me")
	equal(player.club, "style", question.Rows[0][1].Style, discordsim.Danger)
	player.tapsOn(question, "Cancel").private("Nothing was erased").offers()
	player.stores(true, "Leaver")
}

func TestForgettingLeavesNoTraceAndOpponentsWhole(t *testing.T) {
	c := newClub(t)
	leaver, rival, far := c.person("Leaver"), c.person("rival"), c.otherServer()
	leaver.switches(textBoard)
	leaver.types("/quarto puzzle")
	won := c.seat(leaver, rival, "")
	won.play(threeInARow + " 3d1")
	result := won.mover.taps("Quarto!").wonBy(won.mover)
	before := rival.types("/quarto stats").says("Rated games").Content
	live := c.seat(c.person("third").in(far), leaver.in(far), "pace:daily")
	live.play("0a1")
	third, inviter, direct := c.join(live.mover.user).in(far), c.person("fourth"), c.sim.AddDM(leaver.user)
	if third.user == leaver.user {
		third = live.waiter
	}
	inviter.types("/quarto start opponent:" + leaver.String()).public()
	leaver.in(direct).types("/quarto start level:easy").public()
	c.stores(true, "Leaver", string(leaver.user.ID), string(direct.ID), "textBoard")

	leaver.in(direct).isForgotten()
	third.board().wonBy(third)
	leaver.in(direct).board().says("resigned")
	c.stores(false, "Leaver", string(leaver.user.ID), string(direct.ID), "textBoard")

	after := rival.types("/quarto stats").Content
	equal(c, "the rival's stats", after, strings.Replace(before, "rank **2**", "rank **1**", 1))
	rival.types("/quarto history").says("a former player")
	rival.types("/quarto review").says("a former player").omits(string(leaver.user.ID))
	rival.types("/quarto replay").public("a former player")
	rival.types("/quarto leaderboard").says("rival").omits("Leaver").omits("former")
	rival.tapsOn(result, "Rematch").private("has left")
	inviter.types("/quarto start").public()
	leaver.types("/quarto stats").says("No rated game yet")

	rival.isForgotten()
	c.stores(false, `"id":1,`)
}

func TestForgettingGoesOnAfterACrash(t *testing.T) {
	game := newClub(t).newTable("")
	leaver := game.mover
	game.must(game.process.Store().Update(game.ctx, func(tx *store.Tx) error {
		return tx.SavePreferences(&store.Preferences{User: store.UserID(leaver.user.ID), Forgetting: true})
	}))
	game.restart(time.Second)
	game.waiter.board().wonBy(game.waiter)
	game.stores(false, string(leaver.user.ID))
}

// removable is a club with a finished game and a live one, and a player elsewhere.
func removable(t *testing.T) (c *club, traces []string) {
	c = newClub(t)
	game := c.newTable("")
	game.mover.types("/quarto resign")
	c.seat(game.mover, game.waiter, "pace:daily")
	c.person("elsewhere").in(c.otherServer()).types("/quarto puzzle")
	return c, []string{string(c.guild.ID), string(c.channel.ID), string(game.mover.user.ID), `"first"`}
}

func TestAServersDataGoes30DaysAfterItRemovesTheBot(t *testing.T) {
	for name, remove := range map[string]func(*club){
		"online":  func(c *club) { c.sim.RemoveBot(c.guild); c.settle() },
		"offline": func(c *club) { c.stop(); c.sim.RemoveBot(c.guild); c.start() },
	} {
		t.Run(name, func(t *testing.T) {
			c, traces := removable(t)
			remove(c)
			c.wait(30*day - time.Hour)
			c.stores(true, traces...)
			c.wait(time.Hour)
			c.stores(false, traces...)
			c.stores(true, "elsewhere")
		})
	}
}

func TestAServerThatComesBackKeepsItsData(t *testing.T) {
	for name, absence := range map[string]func(*club){
		"added again": func(c *club) { c.sim.RemoveBot(c.guild); c.settle(); c.wait(29 * day); c.sim.AddGuild(c.guild) },
		"added again while offline": func(c *club) {
			c.sim.RemoveBot(c.guild)
			c.settle()
			c.stop()
			c.sim.AddGuild(c.guild)
			c.restart(31 * day)
		},
		"only unavailable": func(c *club) { c.sim.MakeUnavailable(c.guild); c.restart(time.Second) },
	} {
		t.Run(name, func(t *testing.T) {
			c, traces := removable(t)
			absence(c)
			c.settle()
			c.wait(31 * day)
			c.stores(true, traces...)
			c.stores(false, "eraseAt")
		})
	}
}

func TestVoidingAForgottenPlayersGameBringsNobodyBack(t *testing.T) {
	game := newClub(t).newTable("")
	game.mover.types("/quarto resign")
	game.mover.isForgotten()
	moderator := game.moderator()
	question := moderator.types("/quarto-admin void game:1").private()
	for _, button := range question.Buttons() {
		if button.Style == discordsim.Danger {
			moderator.tapsOn(question, button.CustomID)
		}
	}
	game.waiter.types("/quarto stats").says("No rated game yet")
	game.stores(false, `"user":"forgotten"`, `"opponent":"forgotten"`, string(game.mover.user.ID))
}

func TestBeingForgottenEarnsNoMorePings(t *testing.T) {
	c := newClub(t)
	pest, target := c.person("first"), c.person("second")
	for range 5 {
		pest.types("/quarto start opponent:@second").public()
		question := pest.types("/quarto forget")
		for _, button := range question.Buttons() {
			if button.Style == discordsim.Danger {
				pest.tapsOn(question, button.CustomID)
			}
		}
	}
	target.wasPinged(3)
}

package transcripts_test

import (
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

func TestForgettingAsksFirstWithARedButton(t *testing.T) {
	player := bottest.NewClub(t).Person("Leaver")
	player.Types("/quarto puzzle")
	question := player.Types("/quarto forget").Private("can't be undone").Offers("Cancel", "Yes, forget me")
	bottest.Equal(player.Club, "style", question.Rows[0][1].Style, discordsim.Danger)
	player.TapsOn(question, "Cancel").Private("Nothing was erased").Offers()
	player.Stores(true, "Leaver")
}

func TestForgettingLeavesNoTraceAndOpponentsWhole(t *testing.T) {
	c := bottest.NewClub(t)
	leaver, rival, far := c.Person("Leaver"), c.Person("rival"), c.OtherServer()
	leaver.Switches(bottest.TextBoard)
	leaver.Types("/quarto puzzle")
	won := c.Seat(leaver, rival, "")
	won.Play(bottest.ThreeInARow + " 3d1")
	result := won.Mover.Taps("Quarto!").WonBy(won.Mover)
	before := rival.Types("/quarto stats").Says("Rated games").Content
	live := c.Seat(c.Person("third").In(far), leaver.In(far), "pace:daily")
	live.Play("0a1")
	third, inviter, direct := c.Join(live.Mover.User).In(far), c.Person("fourth"), c.Sim.AddDM(leaver.User)
	if third.User == leaver.User {
		third = live.Waiter
	}
	inviter.Types("/quarto start opponent:" + leaver.String()).Public()
	leaver.In(direct).Types("/quarto start level:easy").Public()
	leaver.In(direct).MovesWithoutCalling()
	c.Stores(true, "Leaver", string(leaver.User.ID), string(direct.ID), "textBoard")

	leaver.In(direct).IsForgotten()
	third.Board().WonBy(third)
	leaver.In(direct).Board().Says("resigned")
	c.Stores(false, "Leaver", string(leaver.User.ID), string(direct.ID), "textBoard")

	after := rival.Types("/quarto stats").Content
	bottest.Equal(c, "the rival's stats", after, strings.Replace(before, "rank **2**", "rank **1**", 1))
	rival.Types("/quarto history").Says("a former player")
	rival.Types("/quarto review").Says("a former player").Omits(string(leaver.User.ID))
	rival.Types("/quarto replay").Public("a former player")
	rival.Types("/quarto leaderboard").Says("rival").Omits("Leaver").Omits("former")
	rival.TapsOn(result, "Rematch").Private("has left")
	inviter.Types("/quarto start").Public()
	leaver.Types("/quarto stats").Says("No rated game yet")

	rival.IsForgotten()
	c.Stores(false, `"id":1,`)
}

func TestForgettingGoesOnAfterACrash(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.Opening)
	leaver := game.Mover
	game.Must(game.App.Store().Update(game.Ctx, func(tx *store.Tx) error {
		return tx.SavePreferences(&store.Preferences{User: store.UserID(leaver.User.ID), Forgetting: true, ForgetAt: game.Clock.Now().Add(time.Second)})
	}))
	game.Restart(time.Second)
	game.Waiter.Board().WonBy(game.Waiter)
	game.Stores(false, string(leaver.User.ID))
}

// removable is a club with a finished game and a live one, and a player elsewhere.
func removable(t *testing.T) (c *bottest.Club, traces []string) {
	c = bottest.NewClub(t)
	game := c.NewTable("")
	game.Play(bottest.Opening)
	game.Mover.Types("/quarto resign")
	c.Seat(game.Mover, game.Waiter, "pace:daily")
	c.Person("elsewhere").In(c.OtherServer()).Types("/quarto puzzle")
	return c, []string{string(c.Guild.ID), string(c.Channel.ID), string(game.Mover.User.ID), `"first"`}
}

func TestAServersDataGoes30DaysAfterItRemovesTheBot(t *testing.T) {
	for name, remove := range map[string]func(*bottest.Club){
		"online":  func(c *bottest.Club) { c.Sim.RemoveBot(c.Guild); c.Settle() },
		"offline": func(c *bottest.Club) { c.Stop(); c.Sim.RemoveBot(c.Guild); c.Start() },
	} {
		t.Run(name, func(t *testing.T) {
			c, traces := removable(t)
			remove(c)
			c.Wait(30*bottest.Day - time.Hour)
			c.Stores(true, traces...)
			c.Wait(time.Hour)
			c.Stores(false, traces...)
			c.Stores(true, "elsewhere")
		})
	}
}

func TestAServerThatComesBackKeepsItsData(t *testing.T) {
	for name, absence := range map[string]func(*bottest.Club){
		"added again": func(c *bottest.Club) {
			c.Sim.RemoveBot(c.Guild)
			c.Settle()
			c.Wait(29 * bottest.Day)
			c.Sim.AddGuild(c.Guild)
		},
		"added again while offline": func(c *bottest.Club) {
			c.Sim.RemoveBot(c.Guild)
			c.Settle()
			c.Stop()
			c.Sim.AddGuild(c.Guild)
			c.Restart(31 * bottest.Day)
		},
		"only unavailable": func(c *bottest.Club) { c.Sim.MakeUnavailable(c.Guild); c.Restart(time.Second) },
	} {
		t.Run(name, func(t *testing.T) {
			c, traces := removable(t)
			absence(c)
			c.Settle()
			c.Wait(31 * bottest.Day)
			c.Stores(true, traces...)
			c.Stores(false, "eraseAt")
		})
	}
}

func TestVoidingAForgottenPlayersGameBringsNobodyBack(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play(bottest.Opening)
	game.Mover.Types("/quarto resign")
	game.Mover.IsForgotten()
	moderator := game.Moderator()
	question := moderator.Types("/quarto-admin void game:1").Private()
	for _, button := range question.Buttons() {
		if button.Style == discordsim.Danger {
			moderator.TapsOn(question, button.CustomID)
		}
	}
	game.Waiter.Types("/quarto stats").Says("No rated game yet")
	game.Stores(false, `"user":"forgotten"`, `"opponent":"forgotten"`, string(game.Mover.User.ID))
}

func TestBeingForgottenEarnsNoMorePings(t *testing.T) {
	c := bottest.NewClub(t)
	pest, target := c.Person("first"), c.Person("second")
	for range 5 {
		pest.Types("/quarto start opponent:@second").Public()
		question := pest.Types("/quarto forget")
		for _, button := range question.Buttons() {
			if button.Style == discordsim.Danger {
				pest.TapsOn(question, button.CustomID)
			}
		}
	}
	target.WasPinged(3)
}

package faults_test

import (
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestAForgottenPlayersBoardShowsItsEndOnceDiscordIsBack(t *testing.T) {
	c := bottest.NewClub(t)
	leaver := c.Person("Leaver")
	leaver.Types("/quarto start level:easy").Public()
	leaver.MovesWithoutCalling()
	board := leaver.Board()
	c.Spoil(bottest.Always, discordsim.Fail(503, 0), discordsim.RouteEditMessage)
	leaver.IsForgotten()
	c.Stores(false, "Leaver", string(leaver.User.ID))

	c.Sim.Intercept(nil)
	c.Wait(10 * time.Second)
	now(leaver, board).Says("resigned", "a former player").Omits(string(leaver.User.ID))
	c.Stores(false, string(c.Channel.ID))
}

// now returns a message as it stands.
func now(p bottest.Person, seen bottest.Message) bottest.Message {
	p.Helper()
	for _, message := range p.Client.Messages() {
		if message.ID == seen.ID {
			return p.Sees(message)
		}
	}
	p.Fatalf("this message is gone:\n%s", seen.Content)
	return seen
}

func TestAGameThatASecondOneDropsSaysSoAtOnce(t *testing.T) {
	player := bottest.NewClub(t).Person("first")
	first := player.Types("/quarto start level:easy").Public()
	player.Types("/quarto start level:easy").Public()
	now(player, first).Says("dropped")
}

func TestAThreadsAnnouncementFollowsItsGame(t *testing.T) {
	c := bottest.NewClub(t)
	moderator := c.Moderator()
	moderator.Types("/quarto-admin threads enabled:true")
	first, second := c.Person("first"), c.Person("second")
	start := func() (bottest.Message, discordsim.Channel) {
		announcement := first.Types("/quarto start").Public("Accept in the thread below")
		thread, _ := c.Sim.ThreadUnder(announcement.ID)
		return announcement, thread
	}

	announcement, thread := start()
	second.In(thread).TapsOn(first.In(thread).Board(), "Accept")
	now(first, announcement).Says(first.String() + " vs " + second.String() + ", in the thread below")
	c.TableOf(first.In(thread), second.In(thread)).Play(bottest.Opening)
	c.Spoil(bottest.Always, discordsim.Fail(503, 0), discordsim.RouteEditMessage)
	second.In(thread).Types("/quarto resign")
	c.Sim.Intercept(nil)
	c.Restart(10 * time.Second)
	now(first, announcement).WonBy(first).Omits("below")
	moderator.Confirms("/quarto-admin void game:1")
	now(first, announcement).Says("No result")

	announcement, _ = start()
	c.Wait(10 * time.Minute)
	now(first, announcement).Says("expired").Omits("below")

	announcement, thread = start()
	c.Must(c.Sim.DeleteMessage(announcement.ID))
	messages := len(first.Client.Messages())
	first.In(thread).Taps("Cancel")
	c.Pass(time.Minute)
	bottest.Equal(c, "messages in the channel", len(first.Client.Messages()), messages)
}

func TestAPanicWhileDrawingAnAnnouncementOnlyDelaysIt(t *testing.T) {
	c := bottest.NewClub(t)
	c.Moderator().Types("/quarto-admin threads enabled:true")
	first := c.Person("first")
	announcement := first.Types("/quarto start").Public("Accept in the thread below")
	mend := c.App.Break()
	c.Wait(10 * time.Minute)
	mend()
	c.Wait(10 * time.Second)
	now(first, announcement).Says("expired")
	c.Logged("a paint panicked")
}

func TestNobodyLosesOnTimeOnABoardThatCannotBeDrawn(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Play("0a1 1b1")
	mend := game.App.Break()
	game.Pass(6 * time.Minute)
	mend()
	game.Pass(20 * time.Second)
	game.Mover.Board().Omits("wins")
	game.Give("2").Public()
}

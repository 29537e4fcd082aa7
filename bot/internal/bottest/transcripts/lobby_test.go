package transcripts_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestTheLobbyListsTheChannelAndItsPublicThreadsYoursFirst(t *testing.T) {
	c := bottest.NewClub(t)
	asker := c.Person("asker")
	asker.Types("/quarto lobby").Private("Nobody is playing").Offers("Play anyone", "Notify me")

	asker.Types("/quarto start level:easy")
	c.Person("waiting").Types("/quarto start pace:blitz")
	watched := c.TableIn(c.Sim.AddThread(c.Channel, "public"))
	secret, elsewhere := c.TableIn(c.Sim.AddPrivateThread(c.Channel, "private")), c.TableIn(c.Sim.AddChannel(c.Guild, "other"))
	c.Person("third").Types("/quarto start opponent:" + c.Person("fourth").String())

	lobby := asker.Types("/quarto lobby").Private("will play anyone · blitz", "/"+string(watched.Mover.Board().ID)+")")
	var listed []string
	for _, line := range strings.Split(lobby.Content, "\n")[1:] {
		link, _, _ := strings.Cut(line, "(")
		listed = append(listed, link)
	}
	bottest.Equal(c, "games", strings.Join(listed, ""), "[#1][#2][#3]")
	lobby.Omits(secret.Mover.String()).Omits(elsewhere.Mover.String()).Offers("Watch #3", "Play anyone", "Notify me")
	for _, id := range []string{"4", "5"} {
		asker.Answered(asker.Client.TapCustomID(c.Ctx, lobby.Message, "1:watch:"+id+":0::")).Private("no game")
	}

	board := asker.TapsOn(lobby, "Watch #3").Private().Offers("Lobby", "Refresh")
	bottest.Equal(c, "the position", board.Position(), watched.Mover.Board().Position())
	moved := watched.Play(bottest.Opening)
	board = asker.Hastily(0).TapsOn(board, "Refresh")
	bottest.Equal(c, "the position", board.Position(), moved.Position())
	watched.Mover.Types("/quarto resign")
	asker.TapsOn(asker.TapsOn(board, "Refresh").Private("resigned").Offers("Lobby"), "Lobby").Omits("#3")
}

func TestTheLobbyPages(t *testing.T) {
	c := bottest.NewClub(t)
	for range 7 {
		c.Person("player").Types("/quarto start level:easy")
	}
	asker := c.Person("asker")
	asker.TapsOn(asker.Types("/quarto lobby").Says("[#7]", "[#3]").Omits("[#2]"), "Next").Offers("Watch #2", "Watch #1", "Previous", "Play anyone", "Notify me")
}

func TestOpenChallengesWithTheSameRulesMeet(t *testing.T) {
	c := bottest.NewClub(t)
	first, second, third := c.Person("first"), c.Person("second"), c.Person("third")
	first.Types("/quarto start")
	third.Types("/quarto start squares:true").Public("Anyone may accept")
	c.Person("fourth").In(c.Sim.AddThread(c.Channel, "aside")).Types("/quarto start").Public("Anyone may accept")
	second.TapsOn(second.Types("/quarto lobby"), "Play anyone")
	second.HasOneBoard(first.String(), "choose a piece")
	first.HasOneBoard("choose a piece")
	first.WasPinged(1)

	c.Moderator().Types("/quarto-admin threads enabled:true")
	thread, _ := c.Sim.ThreadUnder(c.Person("fifth").Types("/quarto start pace:rapid").ID)
	sixth := c.Person("sixth")
	sixth.Types("/quarto start pace:rapid").Private("<#" + string(thread.ID) + ">")
	sixth.In(thread).HasOneBoard("choose a piece")
}

func asksForAlerts(p bottest.Person) bottest.Person {
	p.Helper()
	p.TapsOn(p.Types("/quarto lobby"), "Notify me").Private("I ping you").Offers("Play anyone", "Stop notifying me")
	return p
}

// challengesAnyone posts an open challenge, withdraws it, and returns what followed it.
func challengesAnyone(p bottest.Person) bottest.Message {
	p.Helper()
	p.Types("/quarto start").Public()
	defer p.Taps("Cancel")
	return p.Latest()
}

func TestNotifyMePingsOnceAnHourWhereItWasAskedUntilOneTap(t *testing.T) {
	c := bottest.NewClub(t)
	far := c.OtherServer()
	keen, challenger := asksForAlerts(c.Person("keen")), asksForAlerts(c.Person("challenger"))
	asksForAlerts(keen.In(far))
	challengesAnyone(challenger.In(c.Sim.AddChannel(c.Guild, "other")))
	challenger.Types("/quarto start level:easy")
	keen.WasPinged(0)

	alert := challengesAnyone(challenger).Public(keen.String(), "open challenge")
	challengesAnyone(challenger.In(far))
	c.Restart(59 * time.Minute)
	challengesAnyone(challenger)
	keen.WasPinged(1)
	challenger.WasPinged(0)
	c.Wait(time.Minute)
	challengesAnyone(challenger)
	keen.WasPinged(2)

	keen.TapsOn(alert, "Stop notifying me").Private("won't ping you")
	c.Wait(time.Hour)
	challengesAnyone(challenger)
	keen.WasPinged(2)
}

func TestAChallengeNotifiesTenPeopleAndTheOthersComeFirstNextTime(t *testing.T) {
	c := bottest.NewClub(t)
	var keen []bottest.Person
	for index := range 13 {
		keen = append(keen, asksForAlerts(c.Person(fmt.Sprint("keen", index))))
	}
	challenger := c.Person("challenger")
	bottest.Equal(c, "people pinged", strings.Count(challengesAnyone(challenger).Content, "<@"), 10)
	c.Wait(time.Hour)
	challengesAnyone(challenger).Says(keen[10].String(), keen[11].String(), keen[12].String())
}

func TestNotifyMeEndsWithForgettingOrThirtyDaysWithoutAGame(t *testing.T) {
	c := bottest.NewClub(t)
	idle, active, forgotten := asksForAlerts(c.Person("idle")), asksForAlerts(c.Person("active")), asksForAlerts(c.Person("forgotten"))
	forgotten.IsForgotten()
	c.Stores(false, string(forgotten.User.ID))
	c.Wait(29 * bottest.Day)
	active.Types("/quarto start level:easy")
	c.Wait(bottest.Day)
	challengesAnyone(c.Person("challenger"))
	idle.WasPinged(0)
	active.WasPinged(1)
	idle.Types("/quarto lobby").Says("Lobby").Omits("I ping you")
}

func threadOfLatest(p bottest.Person) discordsim.Channel {
	p.Helper()
	thread, found := p.Sim.ThreadUnder(p.Latest().Public().ID)
	bottest.Equal(p.Club, "there is a thread", found, true)
	return thread
}

func TestASecondSlowGameIsOfferedAThread(t *testing.T) {
	c := bottest.NewClub(t)
	game, third := c.NewTable("pace:daily"), c.Person("third")
	busy := game.Mover
	busy.Types("/quarto start opponent:@third").Private("already have").Offers()
	offer := busy.Types("/quarto start opponent:@third pace:three-days squares:true").Private("thread of its own")
	busy.TapsOn(offer, "Play it in a thread").Private().Offers()
	thread := threadOfLatest(busy)
	third.In(thread).Board().Says("3 days a turn", "squares")
	third.WasPinged(1)
	third.In(thread).Taps("Accept")
	busy.In(thread).Types("/quarto resign").Public("aborted")
	busy.TapsOn(offer, "Play it in a thread").Private("no longer stands")
	game.Give("0")

	challenge := third.Types("/quarto start pace:daily")
	busy.TapsOn(busy.TapsOn(challenge, "Accept").Private("thread of its own"), "Play it in a thread").Private("Done, in")
	thread, _ = c.Sim.ThreadUnder(challenge.ID)
	busy.In(thread).HasOneBoard("choose a piece")
	announcement, _ := busy.Client.Message(challenge.ID)
	c.Sees(announcement).Says("in the thread below").Offers()
	third.Types("/quarto start level:easy").Public()
}

func TestASecondGameWhoseThreadIsRefusedIsPlayedByItsButtons(t *testing.T) {
	c := bottest.NewClub(t)
	game, third := c.NewTable("pace:daily"), c.Person("third")
	offer := game.Mover.Types("/quarto start opponent:@third pace:daily")
	c.Spoil(bottest.Always, discordsim.Fail(400, 160006), discordsim.RouteStartThread)
	game.Mover.TapsOn(offer, "Play it in a thread")
	third.Taps("Accept")
	third.Board().Says("choose a piece")
	third.Types("/quarto lobby").Says("[#1]", "[#2]")
	game.Mover.Types("/quarto resign").Public("Game 1")
}

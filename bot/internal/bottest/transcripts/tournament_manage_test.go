package transcripts_test

import (
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// latestGameOf returns the screen on which someone sets the result of a player's latest game.
func latestGameOf(e *bottest.Event, organiser bottest.Person, name string) bottest.Message {
	e.Helper()
	games := organiser.Follows(e.Post(), "Manage", "Players and results", name)
	return organiser.TapsOn(games, games.Rows[0][0].CustomID)
}

func TestASetResultChangesPointsAndTrophiesButNoRating(t *testing.T) {
	crowning := newCrowning(t)
	crowning.choose()
	e := crowning.NewEvent("format:swiss", "ann", "bob").Begin()
	ann, bob := e.Players[0], e.Players[1]
	e.Wins(ann)
	podium, rating := e.Host.Latest().Says("🥇 ann · **1**"), ann.Types("/quarto stats").Says("Tournaments: 🥇", "1W 0D 0L")

	e.Host.TapsOn(latestGameOf(e, e.Host, "ann").Says("never ratings"), "bob wins").Private("Done")
	e.Standings().Says("🥇 bob · **1**", "An organiser set a result")
	corrected, _ := ann.Client.Message(podium.ID)
	e.Sees(corrected).Says("🥇 bob · **1**")
	crowning.heldBy(crowning.role, "bob")
	bob.Types("/quarto stats").Says("Tournaments: 🥇", "0W 0D 1L")
	bottest.Equal(e.Club, "the plot", ann.Types("/quarto stats").Omits("Tournaments").Attachments[0].AltText, rating.Attachments[0].AltText)
}

func TestDecidingOnesOwnGameTakesManageServer(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:swiss", "ann")
	moderator := c.Moderator()
	e.Host.TapsOn(e.Post(), "Join")
	e.Players = append(e.Players, e.Host)
	table := e.Begin().TableFor(e.Host)
	table.Play(bottest.Opening)
	e.Host.TapsOn(latestGameOf(e, e.Host, "ann"), "organiser wins").Private("takes Manage Server")
	e.Manages("Players and results", "ann", "Remove this player", "Yes, remove").Private("takes Manage Server")

	moderator.TapsOn(latestGameOf(e, moderator, "ann").Says("stops their game"), "Draw")
	table.Mover.Board().Says("No result")
	e.Standings().Says("ann · **½**")

	own := moderator.Creates("format:swiss", "bob")
	moderator.TapsOn(own.Post(), "Join")
	moderator.TapsOn(latestGameOf(own.Begin(), moderator, "bob"), "moderator wins").Private("Done")
}

func TestARemovedPlayerForfeitsUnratedAndCantComeBack(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:arena", "ann", "bob").Begin()
	table := e.TableFor(e.Players[0])
	table.Play(bottest.Opening)
	e.Manages("Players and results", "bob", "Remove this player", "Yes, remove").Private("Done")
	table.Mover.Board().Says("No result")
	e.Players[1].TapsOn(e.Standings().Says("ann · **2**", "An organiser removed a player"), "Join").Private("removed you")
}

func TestAnOrganiserExtendsAndEnds(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:arena starts:in 20m", "ann", "bob")
	e.Manages("+10 min")
	c.Wait(25 * time.Minute)
	e.Players[0].WasPinged(0)
	c.Wait(5 * time.Minute)
	ends := c.Countdown(55 * time.Minute)
	e.Wins(e.Players[0])
	e.Manages("+10 min")
	e.Standings().Says(ends, "An organiser extended a deadline")
	e.Manages("End now", "Yes, end it")
	e.Standings().Says("ended early", "🥇 ann · **2**")
}

func TestModerationAndErasureLeaveASoundTable(t *testing.T) {
	c := bottest.NewClub(t)
	moderator := c.Moderator()
	e := c.NewEvent("format:arena", "ann", "bob").Begin()
	ann, bob := e.Players[0], e.Players[1]
	e.Wins(ann)
	moderator.Confirms("/quarto-admin void game:1")
	e.Standings().Says("ann · **0**")

	moderator.Confirms("/quarto-admin season")
	c.Wait(arenaBreather)
	e.Wins(bob)
	moderator.Types("/quarto-admin hide player:@bob")
	e.Standings().Says("a hidden player · **2**").Omits("bob")

	c.Wait(arenaBreather)
	e.TableFor(ann).Play(bottest.Opening)
	ann.IsForgotten()
	e.Standings().Says("a hidden player · **4**", "a former player · **0** · left").Omits("ann")
	e.Manages("End now", "Yes, end it")
	podium, _ := bob.Client.LatestPublic()
	e.Sees(podium).Says("🥇 a hidden player · **4**")
	bottest.Equal(c, "the picture names bob", strings.Contains(podium.Attachments[0].AltText, "bob"), false)
}

func TestADeletedChannelEndsItsTournamentAndItsRepeat(t *testing.T) {
	c := bottest.NewClub(t)
	hall := c.Sim.AddChannel(c.Guild, "hall")
	e := c.Organiser().In(hall).Creates("format:arena repeat:weekly starts:in 5m", "ann", "bob")
	c.Wait(5 * time.Minute)
	e.Wins(e.Players[0])
	c.Wait(arenaBreather)
	e.TableFor(e.Players[0]).Play(bottest.Opening)
	c.Must(c.Sim.DeleteChannel(hall.ID))
	c.Settle()
	c.Wait(time.Hour)
	ann := e.Players[0].In(c.Channel)
	ann.Types("/quarto stats").Says("Tournaments: 🥇", "1W 0D 0L")
	ann.Types("/quarto-tournament list").Says("ended").Omits("#2")
}

func TestAfterALongOutageThePlayersAreCalledBackAndNobodyForfeits(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:swiss", "ann", "bob", "cat", "dan").Begin()
	ann := e.Players[0]
	e.Wins(ann)
	c.Restart(time.Hour)
	c.Pass(6 * time.Minute)
	e.Standings().Says("ann · **1** · paused", " · **½**", "needs two players")
	call := ann.Latest().Public("I was away", ann.String())

	for _, player := range e.Players {
		player.TapsOn(call, "Join")
	}
	c.Wait(5 * time.Minute)
	e.Standings().Says("**Round 2 of 3** · games left: 2")
}

func TestATournamentWhoseStartFellInAnOutageAsksWhoIsStillThere(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:swiss starts:in 5m", "ann", "bob")
	c.Restart(8 * time.Hour)
	e.Players[0].Latest().Public("I was away")
	c.Pass(16 * time.Minute)
	e.Standings().Says("Called off")
	e.Players[0].Types("/quarto history").Says("No finished game")
}

func TestAPodiumThatTheChannelRefusedIsPostedOnceItMayBe(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:arena minutes:5", "ann", "bob").Begin()
	e.Wins(e.Players[0])
	e.Players[1].TapsOn(e.Post(), "Leave")
	c.Allow(discordsim.DefaultPermissions &^ discordsim.SendMessages)
	c.Wait(5 * time.Minute)
	c.Allow(discordsim.DefaultPermissions)
	c.Wait(bottest.PostPause)
	bottest.Equal(c, "the picture", e.Host.Latest().Public("🥇 ann · **2**").Attachments[0].Filename, "podium.png")
}

func TestNobodyIsCalledBackToASwissInItsLastRound(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:swiss rounds:1", "ann", "bob", "cat", "dan").Begin()
	e.Wins(e.Players[0])
	c.Restart(time.Hour)
	e.Players[1].TapsOn(e.Post(), "Join")
	e.Standings().Says("games left: 1").Omits("paused")
	e.Manages().Omits("Next round").Offers("Players and results", "Download", "Cancel it", "End now")
}

func TestThePostStopsNamingSomeoneWhoLeftAndIsThenForgotten(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:arena", "ann", "bob").Begin()
	e.Wins(e.Players[0])
	e.Players[1].TapsOn(e.Post(), "Leave")
	e.Standings().Says("bob")
	e.Players[1].IsForgotten()
	e.Standings().Says("ann · **2**").Omits("bob").Omits(e.Players[1].String())
}

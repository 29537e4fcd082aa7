package transcripts_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// fixtureOf returns a league player's opponent in the current round.
func fixtureOf(e *bottest.Event, player bottest.Person) bottest.Person {
	e.Helper()
	seat := player.TapsOn(e.Standings(), "My game")
	for _, other := range e.Players {
		if strings.Contains(seat.Content, other.String()) {
			return other
		}
	}
	e.Fatalf("%s has no opponent: %s", player.User.Name, seat.Content)
	return player
}

func playFixture(e *bottest.Event, winner bottest.Person) {
	e.Helper()
	opponent := fixtureOf(e, winner)
	winner.TapsOn(e.Post(), "Play")
	opponent.TapsOn(e.Post(), "Play")
	e.Wins(winner)
}

func TestALeaguesFixtureIsPlayedWhenBothTapPlay(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:league", "ann", "bob").Begin()
	ann, bob := e.Players[0], e.Players[1]
	notice, _ := bob.Client.LatestPublic()
	c.Sees(notice).Says("round 1 of 1 is open")
	bob.WasPinged(1)
	c.Person("late").TapsOn(e.Post(), "Join").Private("too late")

	ann.TapsOn(e.Standings().Offers("Play", "Leave", "My game", "Manage"), "Play").Private("You have challenged " + bob.String())
	ann.TapsOn(e.Post(), "Play").Private("already challenged")
	bob.WasPinged(2)
	c.Wait(6 * bottest.Day)
	c.Wait(time.Hour)
	bob.WasPinged(3)

	challenge := bob.Latest().Public(ann.String() + " is ready")
	bob.TapsOn(challenge, "Play").Private("You are playing")
	taken, _ := bob.Client.Message(challenge.ID)
	c.Sees(taken).Says("took up the challenge").Offers()

	// A game that has begun is counted after its deadline.
	c.Wait(23*time.Hour + time.Minute)
	e.Standings().Says("games left: 1")
	e.Wins(bob)
	e.Standings().Says("🥇 bob · **1**")
}

func TestAnUnplayedFixtureGoesToAChallengeThatStoodForTwoDays(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:league days:3", "ann", "bob", "cat", "dan").Begin()
	ann := e.Players[0]
	opponent := fixtureOf(e, ann)
	ann.TapsOn(e.Post(), "Play")
	c.Wait(2 * bottest.Day)
	for _, player := range e.Players[1:] {
		if player.User.ID != opponent.User.ID {
			player.TapsOn(e.Post(), "Play")
			break
		}
	}
	c.Wait(bottest.Day)
	e.Standings().Says("Round 2 of 3", "ann · **1**", "bob · **0**", "cat · **0**", "dan · **0**")
}

func TestAtALivePaceBothMustBeThereForAFixture(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:league pace:blitz", "ann", "bob").Begin()
	ann, bob := e.Players[0], e.Players[1]
	ann.TapsOn(e.Standings(), "Play")
	c.Wait(8 * time.Hour)
	bob.TapsOn(e.Post(), "Play").Private("You have challenged " + ann.String())
	c.Wait(time.Minute)
	ann.TapsOn(e.Post(), "Play").Private("You are playing")
}

func TestALeaguePlayerWhoLeavesEarlyIsStruckFromTheTable(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:league", "ann", "bob", "cat", "dan").Begin()
	ann := e.Players[0]
	beaten := fixtureOf(e, ann)
	playFixture(e, ann)
	e.Standings().Says("ann · **1**")
	beaten.Follows(e.Post(), "Leave", "Yes, leave")
	e.Standings().Says("ann · **0**").Omits(beaten.User.Name)

	c.Wait(7 * bottest.Day)
	playFixture(e, ann)
	ann.Follows(e.Post(), "Leave", "Yes, leave")
	// She keeps her point, and her last opponent gets one.
	last := e.Standings().Says("Final table", "ann · **1**")
	bottest.Equal(c, "players with a point", strings.Count(last.Content, "**1**"), 2)
}

func TestALeagueHoldsThirtyTwo(t *testing.T) {
	c := bottest.NewClub(t)
	var names []string
	for number := range 32 {
		names = append(names, fmt.Sprint("player", number))
	}
	e := c.NewEvent("format:league", names...)
	c.Person("late").TapsOn(e.Post(), "Join").Private("it takes 32 players")
	e.Begin().Standings().Says("Round 1 of 31")
	e.Players[31].WasPinged(1)
}

func TestAnOutageMovesALeaguesDeadline(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:league days:3", "ann", "bob").Begin()
	e.Players[0].TapsOn(e.Standings(), "Play")
	c.Restart(4 * bottest.Day)
	e.Standings().Says("**Round 1 of 1** ends", "ann · **0**")
	c.Wait(2 * bottest.Day)
	e.Players[1].TapsOn(e.Post(), "Play").Private("You are playing")
}

func TestRemovingAPlayerWhoHadLeftChangesNobodysPoints(t *testing.T) {
	c := bottest.NewClub(t)
	e := c.NewEvent("format:league days:1", "ann", "bob", "cat", "dan").Begin()
	question := e.Manages("Players and results", "dan", "Remove this player")
	e.Players[3].Follows(e.Post(), "Leave", "Yes, leave")
	// By the third round, two of the three fixtures of the player who left have been forfeited.
	c.Wait(24 * time.Hour)
	c.Wait(24 * time.Hour)
	e.Host.TapsOn(question, "Yes, remove").Private("Done")
	e.Standings().Says("ann · **0**", "bob · **0**", "cat · **0**").Omits("dan")
}

func TestAFixtureThatWasReopenedGetsANewChallenge(t *testing.T) {
	c := bottest.NewClub(t)
	c.Allow(discordsim.DefaultPermissions &^ discordsim.CreatePublicThreads)
	e := c.NewEvent("format:league", "ann", "bob").Begin()
	ann, bob, moderator := e.Players[0], e.Players[1], c.Moderator()
	ann.TapsOn(e.Standings(), "Play")
	bob.TapsOn(e.Post(), "Play")
	moderator.TapsOn(moderator.Types("/quarto-admin end"), "End #1")
	ann.TapsOn(e.Standings(), "Play").Private("You have challenged")
	bob.Latest().Public(ann.String() + " is ready").Offers("Play")
}

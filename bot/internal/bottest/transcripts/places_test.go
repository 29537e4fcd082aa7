package transcripts_test

import (
	"errors"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestAWholeGameInAThreadOrAForumPostNeedsNoSendMessages(t *testing.T) {
	for name, parent := range map[string]func(*bottest.Club) discordsim.Channel{
		"thread":     func(c *bottest.Club) discordsim.Channel { return c.Channel },
		"forum post": func(c *bottest.Club) discordsim.Channel { return c.Sim.AddForum(c.Guild, "games") },
	} {
		t.Run(name, func(t *testing.T) {
			c := bottest.NewClub(t)
			holder := parent(c)
			c.Channel = c.Sim.AddThread(holder, "game")
			c.Allow(discordsim.DefaultPermissions &^ discordsim.SendMessages)
			game := c.NewTable("")
			game.Play(bottest.ThreeInARow)
			game.Give("3")
			pings := len(c.Sim.Pings(game.Mover.User.ID))
			c.SetThread(discordsim.Archived)
			c.Wait(time.Minute)
			game.Mover.WasPinged(pings + 1)
			game.Mover.Types("/place cell:d1").Public()
			game.Mover.Reacts()
			game.Mover.Board().WonBy(game.Mover)

			// The ratings are the server's, and a seat is the thread's.
			sibling := c.Sim.AddThread(holder, "another")
			game.Mover.In(sibling).Types("/quarto stats").Says("1W 0D 0L")
			c.Seat(game.Mover, game.Waiter, "")
			c.Seat(game.Mover.In(sibling), game.Waiter.In(sibling), "")
		})
	}
}

func TestDeletingAForumEndsTheGamesInItsPostsUnrated(t *testing.T) {
	c := bottest.NewClub(t)
	lobby, forum := c.Channel, c.Sim.AddForum(c.Guild, "games")
	if _, err := c.Person("early").In(forum).Client.Run(c.Ctx, "/quarto help"); !errors.Is(err, discordsim.ErrClosedOff) {
		t.Fatalf("a command outside any post: %v", err)
	}
	c.Channel = c.Sim.AddThread(forum, "game")
	game := c.NewTable("")
	game.Play("0a1")
	// Discord reports the forum's deletion, and none of its posts'.
	c.Must(c.Sim.DeleteChannel(forum.ID))
	c.Wait(time.Minute)
	game.Mover.In(lobby).Types("/quarto games").Says("no game going")
	game.Mover.In(lobby).Types("/quarto stats").Says("No rated game yet")
}

func TestEverythingForOnePersonWorksInADirectMessage(t *testing.T) {
	c := bottest.NewClub(t)
	player, other := c.Person("first"), c.Person("second")
	player = player.In(c.Sim.AddDM(player.User))
	player.Types("/quarto start opponent:" + other.String()).Private("Only you and I")
	player.Types("/quarto start level:easy").Public()
	player.Types("/quarto games").Says("/channels/@me/")
	player.PlaysToTheEnd()
	player.Types("/quarto history").Says("the bot (Easy)")
	player.Types("/quarto review").Says("Game 1")
	player.Types("/quarto stats").Says("Easy bot")
	player.Types("/quarto puzzle").Says("Puzzle")
	other.In(c.Sim.AddDM(other.User)).Types("/quarto review game:1").Private("no such finished game")
}

func TestAClosedDirectMessageBlamesNoModerator(t *testing.T) {
	c := bottest.NewClub(t)
	player := c.Person("first")
	direct := c.Sim.AddDM(player.User)
	player = player.In(direct)
	player.Types("/quarto start level:easy").Public()
	c.Must(c.Sim.CloseDM(direct.ID))
	c.Must(c.Sim.DeleteMessage(player.Board().ID))
	c.Settle()
	posts := c.Sim.Count()
	c.Pass(time.Minute)
	bottest.Equal(c, "further tries", c.Sim.Count(), posts)
	player.Types("/quarto board").Public("Level: Easy")
	player.Latest().Public().Omits("moderator")
}

package bot_test

import (
	"errors"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestAWholeGameInAThreadOrAForumPostNeedsNoSendMessages(t *testing.T) {
	for name, parent := range map[string]func(*club) discordsim.Channel{
		"thread":     func(c *club) discordsim.Channel { return c.channel },
		"forum post": func(c *club) discordsim.Channel { return c.sim.AddForum(c.guild, "games") },
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			holder := parent(c)
			c.channel = c.sim.AddThread(holder, "game")
			c.allow(discordsim.DefaultPermissions &^ discordsim.SendMessages)
			game := c.newTable("")
			game.play(threeInARow)
			game.give("3")
			pings := len(c.sim.Pings(game.mover.user.ID))
			c.setThread(discordsim.Archived)
			c.wait(time.Minute)
			game.mover.wasPinged(pings + 1)
			game.mover.types("/place cell:d1").public()
			game.mover.reacts()
			game.mover.board().wonBy(game.mover)

			// The ratings are the server's, and a seat is the thread's.
			sibling := c.sim.AddThread(holder, "another")
			game.mover.in(sibling).types("/quarto stats").says("1W 0D 0L")
			c.seat(game.mover, game.waiter, "")
			c.seat(game.mover.in(sibling), game.waiter.in(sibling), "")
		})
	}
}

func TestDeletingAForumEndsTheGamesInItsPostsUnrated(t *testing.T) {
	c := newClub(t)
	lobby, forum := c.channel, c.sim.AddForum(c.guild, "games")
	if _, err := c.person("early").in(forum).client.Run(c.ctx, "/quarto help"); !errors.Is(err, discordsim.ErrClosedOff) {
		t.Fatalf("a command outside any post: %v", err)
	}
	c.channel = c.sim.AddThread(forum, "game")
	game := c.newTable("")
	game.play("0a1")
	// Discord reports the forum's deletion, and none of its posts'.
	c.must(c.sim.DeleteChannel(forum.ID))
	c.wait(time.Minute)
	game.mover.in(lobby).types("/quarto games").says("no game going")
	game.mover.in(lobby).types("/quarto stats").says("No rated game yet")
}

func TestEverythingForOnePersonWorksInADirectMessage(t *testing.T) {
	c := newClub(t)
	player, other := c.person("first"), c.person("second")
	player = player.in(c.sim.AddDM(player.user))
	player.types("/quarto start opponent:" + other.String()).private("Only you and I")
	player.types("/quarto start level:easy").public()
	player.types("/quarto games").says("/channels/@me/")
	player.playsToTheEnd()
	player.types("/quarto history").says("the bot (Easy)")
	player.types("/quarto review").says("Game 1")
	player.types("/quarto stats").says("Easy bot")
	player.types("/quarto puzzle").says("Puzzle")
	other.in(c.sim.AddDM(other.user)).types("/quarto review game:1").private("no such finished game")
}

func TestAClosedDirectMessageBlamesNoModerator(t *testing.T) {
	c := newClub(t)
	player := c.person("first")
	direct := c.sim.AddDM(player.user)
	player = player.in(direct)
	player.types("/quarto start level:easy").public()
	c.must(c.sim.CloseDM(direct.ID))
	c.must(c.sim.DeleteMessage(player.board().ID))
	c.settle()
	posts := c.sim.Count()
	c.pass(time.Minute)
	equal(c, "further tries", c.sim.Count(), posts)
	player.types("/quarto board").public("Level: Easy")
	player.latest().public().omits("moderator")
}

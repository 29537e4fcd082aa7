package transcripts_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

// In all of these, the simulator takes any channel request for a violation.

func friendsTable(t *testing.T) *bottest.Table {
	t.Helper()
	c := bottest.NewClub(t)
	installer, friend := c.Friends()
	return c.Seat(installer, friend, "")
}

func pings(p bottest.Person) int { return len(p.Sim.Pings(p.User.ID)) }

func choosesInMenu(p bottest.Person, label string) bottest.Message {
	p.Helper()
	return p.TapsOn(p.Taps("More").Private(), label).Private()
}

func TestAFriendWhoInstalledNothingPlaysWithButtons(t *testing.T) {
	for name, open := range map[string]func(c *bottest.Club, installer, friend discordsim.User) discordsim.Channel{
		"a DM": func(c *bottest.Club, one, other discordsim.User) discordsim.Channel {
			return c.Sim.AddFriendsDM(one, other)
		},
		"a group DM": func(c *bottest.Club, _, _ discordsim.User) discordsim.Channel { return c.Sim.AddGroupDM("group") },
		"a server without the app": func(c *bottest.Club, _, _ discordsim.User) discordsim.Channel {
			return c.Sim.AddChannel(c.Sim.AddGuildWithoutApp(discordsim.Guild{}), "general")
		},
		"a server with only the commands": func(c *bottest.Club, _, _ discordsim.User) discordsim.Channel {
			return c.Sim.AddChannel(c.Sim.AddCommandsOnly(discordsim.Guild{}), "general")
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := bottest.NewClub(t)
			installer, friend := c.Installer("installer"), c.Person("friend")
			place := open(c, installer.User, friend.User)
			installer, friend = installer.In(place), friend.In(place)
			bottest.Equal(c, "the friend has commands", len(friend.Client.Commands()) > 0, strings.HasSuffix(name, "commands"))

			installer.Types("/quarto start pace:blitz").Private("untimed", "only update a board when someone taps", "scope=bot")
			friend.TapsOn(installer.Types("/quarto start").Public("Unrated"), "Accept")
			installer.WasPinged(1)
			game := c.TableOf(installer, friend)
			game.Play(bottest.Crossroads + " 3d1")
			game.Mover.Taps("Quarto!").Says("Show it")
			result := game.Mover.Taps(game.Mover.Board().Rows[0][0].CustomID).WonBy(game.Mover)
			friend.HasOneBoard("wins")
			friend.TapsOn(result, "Review").Private().Omits("no such")

			installer.TapsOn(friend.TapsOn(result, "Rematch").Public(), "Accept")
			c.TableOf(installer, friend).Play(bottest.Opening)
			choosesInMenu(friend, "Offer a draw")
			bottest.Equal(c, "the game is drawn", installer.Taps("Accept draw").IsResult(), true)

			c.Restart(31 * bottest.Day)
			c.Stores(false, "eraseAt", "neverJoined", "guestIn", `"server":"1`, `"kind":"communities"`)
			installer.Types("/quarto history").Private("`#1`", "`#2`")
			installer.Types("/quarto puzzle").Private()
		})
	}
}

func TestATurnThatPassesToSomeoneAwayPostsAFreshBoard(t *testing.T) {
	game := friendsTable(t)
	game.Play("0a1 1b1")
	old, before := game.Mover.Board(), pings(game.Waiter)
	game.Restart(time.Hour)
	game.Give("2")
	game.Mover.WasPinged(before + 1)
	game.Mover.HasOneBoard("**place**")
	stub, _ := game.Mover.Client.Message(old.ID)
	game.Sees(stub).Public("moved down").Offers("Show board")

	game.Pass(2 * time.Minute)
	game.Mover.WasPinged(before + 1)
	game.Mover.TapsOn(game.Sees(stub), "Show board").Public("**place**")
	game.Mover.HasOneBoard("**place**")
	game.Mover.Taps("c1").Public()
}

func TestSomeoneWhoLeavesJustAfterTheirMoveIsReminded(t *testing.T) {
	game := friendsTable(t)
	game.Play("0a1 1b1")
	before := pings(game.Waiter)
	game.Give("2")
	game.Mover.WasPinged(before)
	game.Pass(2 * time.Minute)
	game.Mover.WasPinged(before + 1)
	game.Mover.HasOneBoard("**place**")
}

func TestAChoiceInAMenuIsShownLongAfterTheLastMove(t *testing.T) {
	game := friendsTable(t)
	game.Play("0a1 1b1")
	menu, old := game.Mover.Taps("More").Private(), game.Mover.Board()
	game.Pass(20 * time.Minute)
	before, stale := pings(game.Waiter), game.Waiter.Board()
	game.Mover.TapsOn(menu, "Offer a draw").Private()
	game.Waiter.WasPinged(before + 1)
	game.Waiter.Board().Says("🤝")
	bottest.Equal(game.Club, "the board is a new one", game.Waiter.Board().ID > max(old.ID, stale.ID), true)

	// No token reached the old board, so a tap on it is what retires it.
	game.Waiter.TapsOn(stale, "More")
	game.Waiter.HasOneBoard("🤝")
}

func TestABoardThatCantBeRepaintedCatchesUpAtTheNextTap(t *testing.T) {
	for _, tapped := range []string{"More", "Quarto!"} {
		t.Run(tapped, func(t *testing.T) {
			game := friendsTable(t)
			game.Play("0a1 1b1")
			game.BreakDiscord()
			game.Mover.Presses(game.Mover.Board().Spot(2))
			game.Pass(20 * time.Minute)
			requests := game.Sim.Count()
			game.Pass(10 * time.Minute)
			bottest.Equal(game.Club, "requests once the tokens have expired", game.Sim.Count(), requests)
			game.Sim.Intercept(nil)
			game.Wait(29 * bottest.Day)
			game.Waiter.Board().Omits("**place**")

			game.Waiter.Taps(tapped).Public("**place**")
			game.Waiter.Latest().Private()
			game.Waiter.Taps("c1").Public()
		})
	}
}

func TestAFreshBoardThatFailsLeavesTheOldOneInUse(t *testing.T) {
	game := friendsTable(t)
	game.Play("0a1 1b1")
	game.Restart(time.Hour)
	followUps := game.Sim.Count(discordsim.RouteFollowUp)
	game.Spoil(bottest.Always, discordsim.Fail(http.StatusBadGateway, 0), discordsim.RouteFollowUp)
	game.Give("2")
	game.Pass(time.Minute)
	bottest.Equal(game.Club, "follow-ups", game.Sim.Count(discordsim.RouteFollowUp), followUps+1)
	game.Mover.HasOneBoard("**place**")
}

func TestTheComputerPlaysInAFriendsDM(t *testing.T) {
	c := bottest.NewClub(t)
	player, _ := c.Friends()
	player.Types("/quarto start level:easy").Public()
	tapsFirstFree := func() {
		for _, spot := range player.Board().Buttons() {
			if !spot.Disabled {
				player.Presses(spot.CustomID)
				return
			}
		}
	}
	for range 3 {
		tapsFirstFree()
		bottest.Equal(c, "the player is to move", player.ToMove(), true)
		// A private answer's token can't edit the board, and must not replace the one that can.
		player.Taps("More").Private()
	}
	if strings.Contains(player.Board().Content, "**place**") {
		tapsFirstFree()
	}

	// The process stops between the gift and the computer's answer.
	gift := player.Board()
	c.Spoil(bottest.Always, discordsim.Fail(http.StatusBadGateway, 0), discordsim.RouteEditOriginal)
	tapsFirstFree()
	c.Restart(time.Minute)
	c.Sim.Intercept(nil)
	c.Pass(time.Minute)
	bottest.Equal(c, "the player is to move", player.ToMove(), false)
	bottest.Equal(c, "taps shown", player.Taps("More").Public().TapsShown(), gift.TapsShown()+3)
}

func TestABoardThatDiscordHidesSaysWhy(t *testing.T) {
	c := bottest.NewClub(t)
	c.Channel = c.Sim.AddChannel(c.Sim.AddGuildWithoutApp(discordsim.Guild{BansExternalApps: true}), "general")
	member := c.Installer("member")
	for range 2 {
		member.Sends("/quarto start")
		member.Latest().Private("Nobody else can see", "Use External Apps").Offers()
	}

	// A board that one player may post stays in use when the other's would be hidden.
	trusted := c.Join(discordsim.User{Name: "trusted", HasApp: true, Granted: discordsim.UseExternalApps})
	trusted.Types("/quarto start").Public()
	member.TapsOn(trusted.Board(), "Accept")
	game := c.TableOf(trusted, member)
	game.Play(bottest.Opening)
	for _, move := range []string{"1b1", "2c1"} {
		c.Restart(time.Hour)
		game.Play(move)
		member.HasOneBoard("choose a piece")
		member.Latest().Omits("**place**")
	}
}

func TestGamesAmongFriendsAreTheirPlayersOwn(t *testing.T) {
	c := bottest.NewClub(t)
	installer, friend := c.Friends()
	c.Seat(installer, friend, "").Play(bottest.Opening)
	installer.Types("/quarto resign").WonBy(friend)

	elsewhere := c.Sim.AddChannel(c.Sim.AddGuildWithoutApp(discordsim.Guild{}), "general")
	installer.In(elsewhere).Types("/quarto history").Private("`#1`", "friend")
	installer.In(elsewhere).Types("/quarto stats player:" + friend.String()).Private("installer against friend: 0W 0D 1L")
	friend.In(c.Sim.AddDM(friend.User)).Types("/quarto history").Private("`#1`")

	stranger := c.Installer("stranger")
	for _, place := range []discordsim.Channel{elsewhere, c.Sim.AddFriendsDM(stranger.User, installer.User), c.Channel} {
		stranger.In(place).Types("/quarto history player:" + installer.String()).Omits("`#1`")
		stranger.In(place).Types("/quarto stats player:" + installer.String()).Omits("1L")
		stranger.In(place).Types("/quarto review game:1").Private("no such finished game")
		stranger.In(place).Types("/quarto leaderboard").Omits("installer")
	}

	installer.IsForgotten()
	c.Stores(false, string(installer.User.ID), "installer")
}

func TestAServerThatAddsTheBotBreaksNoGame(t *testing.T) {
	c := bottest.NewClub(t)
	guild := c.Sim.AddGuildWithoutApp(discordsim.Guild{})
	c.Channel = c.Sim.AddChannel(guild, "general")
	game := c.Seat(c.Installer("installer"), c.Person("friend"), "")
	game.Play(bottest.Opening)
	game.Mover.Board().Says("choose a piece")
	c.Sim.AddGuild(guild)
	c.Restart(time.Hour)
	game.Play("1b1")
	result := game.Mover.Types("/quarto resign").WonBy(game.Waiter)
	game.Mover.TapsOn(result, "Review").Private().Omits("no such")
	c.Moderator().Types("/quarto review game:1").Private("no such finished game")
	game.Mover.Types("/quarto start pace:blitz").Public()
}

func TestAGuestGamesTimersRunOnTheShardOfItsServer(t *testing.T) {
	c := bottest.NewClub(t)
	guild := c.Sim.AddGuildOn(1, 2, discordsim.Guild{})
	c.Stop()
	c.Channel = c.Sim.AddChannel(c.Sim.AddCommandsOnly(guild), "general")
	c.RunShards("1/2")
	c.Start()
	player := c.Person("player")
	player.Types("/quarto start level:easy").Public()
	for range 3 {
		for _, spot := range player.Board().Buttons() {
			if !spot.Disabled {
				player.Taps(spot.CustomID)
				break
			}
		}
		bottest.Equal(c, "the computer has answered", player.ToMove(), true)
	}
	player.Types("/quarto games").Private(fmt.Sprintf("channels/%s/%s/", guild.ID, c.Channel.ID))
}

func TestAnApplicationWithUserInstallOffRunsAsBefore(t *testing.T) {
	c := newApplication(t)
	c.Sim.SetPortal(discordsim.Portal{NoUserInstall: true})
	c.Start()
	logs(c, "tick User Install")
	c.NewTable("").Play(bottest.Opening)
	installer, _ := c.Friends()
	bottest.Equal(c, "commands in a friend's DM", len(installer.Client.Commands()), 0)
}

func TestTheLogGivesTheLinkThatAddsTheAppToAnAccount(t *testing.T) {
	logs(bottest.NewClub(t), "integration_type=1")
}

func TestTheCoachAndUndoWorkInAFriendsDM(t *testing.T) {
	c := bottest.NewClub(t)
	installer, friend := c.Friends()
	game := c.Seat(installer, friend, "coach:true")
	game.Play(bottest.ThreeInARow)
	question := game.Mover.Gives("3").Private()
	c.Restart(time.Hour)
	before := pings(game.Waiter)
	for _, answer := range question.Buttons() {
		if strings.Contains(answer.CustomID, ":give:") {
			game.Mover.TapsOn(question, answer.CustomID).Private()
		}
	}
	game.Waiter.WasPinged(before + 1)
	game.Waiter.Board().Says("**place**")

	c.Restart(time.Hour)
	game.Mover.Taps("More")
	game.Mover.TapsOn(game.Mover.Latest().Private(), "Ask to undo")
	game.Waiter.WasPinged(before + 2)
}

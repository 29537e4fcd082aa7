package transcripts_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func newApplication(t *testing.T) *bottest.Club {
	t.Helper()
	t.Parallel()
	return bottest.NewClosedClub(t)
}

func logs(c *bottest.Club, part string) {
	c.Helper()
	c.Eventually("the log says "+part, func() bool { return strings.Contains(c.Logs.String(), part) })
}

func TestAddAppBringsTheBotWithItsPermissions(t *testing.T) {
	c := bottest.NewClub(t)
	guild, granted := c.Sim.AddApp(discordsim.Guild{Name: "new"})
	bottest.Equal(c, "permissions", granted, discordsim.DefaultPermissions&^(discordsim.EmbedLinks|discordsim.MentionEveryone))
	bottest.Equal(c, "User Install is still on", c.Sim.UsersCanInstall(), true)
	c.Person("first").In(c.Sim.AddChannel(guild, "general")).Types("/quarto start level:easy").Public()
	c.Restart(time.Second)
	bottest.Equal(c, "changes to the application", c.Sim.Count(discordsim.RouteEditApplication), 1)
}

func TestAnInstallThatTheHostChoseIsLeftAlone(t *testing.T) {
	for name, portal := range map[string]discordsim.Portal{
		"their own link": {CustomInstallURL: "https://example.org/add"},
		"a private bot":  {Private: true},
		"not by servers": {NoGuildInstall: true},
	} {
		t.Run(name, func(t *testing.T) {
			c := newApplication(t)
			c.Sim.SetPortal(portal)
			c.Start()
			bottest.Equal(c, "changes to the application", c.Sim.Count(discordsim.RouteEditApplication), 0)
		})
	}
}

func TestAnApplicationWithActivitiesGetsItsCommands(t *testing.T) {
	c := newApplication(t)
	c.Sim.EnableActivities()
	c.Start()
	c.Person("first").Types("/quarto help").Private("How to play")
	bottest.Equal(c, "emojis", len(c.Sim.Emojis()), 32)
}

func TestTheLogNamesWhatAnEarlierUseLeftInTheWay(t *testing.T) {
	c := newApplication(t)
	c.Sim.SetPortal(discordsim.Portal{InteractionsEndpoint: "https://example.org/old"})
	c.Sim.AddEmojis(1974)
	c.Launch()
	logs(c, "empty Interactions Endpoint URL")
	logs(c, "delete at least 6")
	c.Until(func() bool { return len(c.Person("first").Client.Commands()) > 0 })
}

func TestOneRefusedStepOfInstallingBlocksNoOther(t *testing.T) {
	for name, route := range map[string]discordsim.Route{
		"commands": discordsim.RoutePutGlobalCommands, "emojis": discordsim.RouteCreateEmoji, "Add App": discordsim.RouteEditApplication,
	} {
		t.Run(name, func(t *testing.T) {
			c := newApplication(t)
			c.Spoil(bottest.Always, discordsim.Fail(http.StatusBadRequest, 0), route)
			c.Launch()
			c.Until(func() bool {
				return c.Sim.Count(discordsim.RoutePutGlobalCommands) > 0 && c.Sim.Count(discordsim.RouteEditApplication) > 0 &&
					(name == "emojis" || len(c.Sim.Emojis()) == 32)
			})
			if name == "Add App" {
				logs(c, "Default Install Settings")
				logs(c, "msg=ready")
			}
		})
	}
}

// withoutTheBot moves the club to a server that has only the commands.
func withoutTheBot(c *bottest.Club) {
	c.Guild = c.Sim.AddCommandsOnly(discordsim.Guild{Name: "commands only"})
	c.Channel = c.Sim.AddChannel(c.Guild, "general")
}

func TestAServerWithOnlyTheCommandsGetsTheInviteLink(t *testing.T) {
	c := bottest.NewClub(t)
	withoutTheBot(c)
	moderator := c.Moderator()
	for _, line := range []string{"/quarto-admin puzzle channel:#general", "/quarto-admin check"} {
		moderator.Types(line).Private("only my commands", "client_id="+string(c.Sim.Bot().ID), "scope=bot")
	}
	help := moderator.Types("/quarto help").Private("How to play")
	moderator.Answered(moderator.Client.TapCustomID(c.Ctx, help.Message, "1:first:0:0::")).Public()

	c.Sim.AddGuild(c.Guild)
	moderator.Types("/quarto start level:easy").Public()
}

func TestAServerThatNeverHadTheBotHasNotRemovedIt(t *testing.T) {
	for name, joinAndLeave := range map[string]func(*bottest.Club){
		"online": func(c *bottest.Club) { c.Sim.AddGuild(c.Guild); c.Sim.RemoveBot(c.Guild); c.Settle() },
		"offline": func(c *bottest.Club) {
			c.Stop()
			c.Sim.AddGuild(c.Guild)
			c.Start()
			c.Stop()
			c.Sim.RemoveBot(c.Guild)
			c.Start()
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := bottest.NewClub(t)
			withoutTheBot(c)
			c.Moderator().Types("/quarto-admin language language:fr")
			c.Restart(time.Second)
			c.Wait(31 * bottest.Day)
			c.Stores(true, string(c.Guild.ID))
			bottest.Equal(c, "the log speaks of a removal", strings.Contains(c.Logs.String(), "removed the bot"), false)

			joinAndLeave(c)
			c.Wait(31 * bottest.Day)
			c.Stores(false, string(c.Guild.ID))
		})
	}
}

func TestCommandsLeftAfterARemovalDontStopTheCountdown(t *testing.T) {
	c, traces := removable(t)
	c.Stop()
	c.Sim.AddCommandsOnly(c.Guild)
	c.Start()
	c.Person("late").Types("/quarto puzzle").Private()
	c.Moderator().Types("/quarto-admin check").Private("only my commands")
	c.Restart(31 * bottest.Day)
	c.Stores(false, traces...)
}

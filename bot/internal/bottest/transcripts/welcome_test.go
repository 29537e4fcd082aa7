package transcripts_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func joins(c *bottest.Club) {
	c.Sim.AddGuild(c.Guild)
	c.Settle()
}

func TestTheBotWelcomesAServerOnce(t *testing.T) {
	c := bottest.NewClub(t)
	bottest.Equal(c, "posts in a server that had the bot already", c.Sim.Count(discordsim.RoutePostMessage), 0)
	withoutTheBot(c)
	joins(c)
	c.Restart(time.Second)
	c.Sim.MakeUnavailable(c.Guild)
	joins(c)
	c.Sim.RemoveBot(c.Guild)
	joins(c)
	bottest.Equal(c, "posts", c.Sim.Count(discordsim.RoutePostMessage), 1)

	first, second := c.Person("first"), c.Person("second")
	welcome := first.Latest().Public("Quarto").Offers("Play the bot", "Learn", "Challenge anyone")
	first.TapsOn(welcome, "Learn").Private("Learn 1/")
	first.TapsOn(welcome, "Play the bot").Public("Easy")
	second.TapsOn(welcome, "Challenge anyone").Public("Anyone may accept")

	games := c.Sim.AddChannel(c.Guild, "games")
	c.Moderator().Types("/quarto-admin channels add:#games")
	for _, button := range []string{"Play the bot", "Challenge anyone"} {
		c.Person("third").TapsOn(welcome, button).Private("games start in <#" + string(games.ID))
	}
}

func TestTheWelcomeGoesWhereTheBotMayPost(t *testing.T) {
	const nowhere = ""
	mute := func(c *bottest.Club, channels ...discordsim.Channel) {
		for _, channel := range channels {
			c.Must(c.Sim.SetPermissions(channel.ID, discordsim.DefaultPermissions&^discordsim.SendMessages))
		}
	}
	for name, test := range map[string]struct {
		prepare  func(c *bottest.Club, system discordsim.Channel)
		want     string
		requests int
	}{
		"the system channel": {func(*bottest.Club, discordsim.Channel) {}, "system", 1},
		"muted there":        {func(c *bottest.Club, system discordsim.Channel) { mute(c, system) }, "general", 1},
		"muted everywhere":   {func(c *bottest.Club, system discordsim.Channel) { mute(c, system, c.Channel) }, nowhere, 0},
		"refused there": {func(c *bottest.Club, _ discordsim.Channel) {
			c.Spoil(1, discordsim.Fail(http.StatusForbidden, 50013), discordsim.RoutePostMessage)
		}, "general", 2},
		"games start elsewhere": {func(c *bottest.Club, _ discordsim.Channel) {
			c.Moderator().Types("/quarto-admin channels add:#general")
		}, "general", 1},
	} {
		t.Run(name, func(t *testing.T) {
			c := bottest.NewClub(t)
			withoutTheBot(c)
			voice, system := c.Sim.AddChannelOfKind(c.Guild, discordsim.Voice, "voice"), c.Sim.AddChannel(c.Guild, "system")
			c.Guild.SystemChannel = system.ID
			test.prepare(c, system)
			joins(c)
			welcomed := nowhere
			for _, channel := range []discordsim.Channel{c.Channel, voice, system} {
				if _, posted := c.Person("reader").In(channel).Client.LatestPublic(); posted {
					welcomed += channel.Name
				}
			}
			bottest.Equal(c, "the channel", welcomed, test.want)
			bottest.Equal(c, "requests", c.Sim.Count(discordsim.RoutePostMessage), test.requests)
		})
	}
}

func TestTheWelcomeSpeaksTheServersLanguage(t *testing.T) {
	c := bottest.NewClub(t)
	for _, choose := range []func(){
		func() { c.Guild.Locale = "fr" },
		func() { c.Moderator().Types("/quarto-admin language language:fr") },
	} {
		withoutTheBot(c)
		choose()
		joins(c)
		c.Person("reader").Latest().Offers("Jouer contre le bot", "Apprendre", "Lancer un défi")
	}
}

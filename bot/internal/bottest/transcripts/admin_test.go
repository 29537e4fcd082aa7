package transcripts_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func TestOnlyModeratorsSeeAndUseTheAdminCommands(t *testing.T) {
	c := bottest.NewClub(t)
	member, moderator := c.Person("member"), c.Moderator()
	for _, hiddenFrom := range []bottest.Person{member, moderator.In(c.Sim.AddDM(moderator.User))} {
		_, err := hiddenFrom.Client.Run(c.Ctx, "/quarto-admin settings")
		bottest.Equal(c, "hidden", errors.Is(err, discordsim.ErrBadCommand), true)
	}

	c.Guild.ShowsAllCommands = true
	c.Sim.AddGuild(c.Guild)
	for _, line := range []string{
		"settings", "channels add:#quarto", "threads enabled:true", "language language:fr", "rules squares:true", "puzzle channel:#quarto",
		"reset setting:rules", "end", "void game:1", "hide player:@member", "unhide player:@member", "season", "check",
		"organisers role:@everyone", "timezone zone:Paris", "champion role:@everyone",
	} {
		member.Types("/quarto-admin " + line).Private("Manage Server")
	}

	question := moderator.Types("/quarto-admin season")
	c.Join(discordsim.User{ID: moderator.User.ID, Name: "demoted"})
	moderator.TapsOn(question, "Start season 2").Private("Manage Server")
	c.Moderator().Types("/quarto-admin settings").Says("Season: **1**", "any channel")
}

func TestEverySettingCanBeSeenAndReset(t *testing.T) {
	c := bottest.NewClub(t)
	moderator := c.Moderator()
	hosts := c.Role("hosts", 0)
	defaults := moderator.Types("/quarto-admin settings").Private("30 seconds", "UTC · 12:00").Content
	for _, setting := range []struct{ name, line, shown string }{
		{"channels", "channels add:#quarto", "start in: **<#"},
		{"threads", "threads enabled:true", "game: **yes"},
		{"language", "language language:fr", "Français"},
		{"rules", "rules squares:true traits:colour claims:auto pace:daily", "2×2 squares count too · Counted: colour only · A Quarto counts as soon as it is placed · 24 hours"},
		{"window", "rules window:45", "45 seconds"},
		{"puzzle", "puzzle channel:#quarto", "puzzle: **in <#"},
		{"organisers", "organisers role:@hosts", "Organisers: **<@&" + string(hosts.ID) + ">"},
		{"organisers", "organisers role:@everyone", "Organisers: **@everyone"},
		{"timezone", "timezone zone:America/New_York", "zone: **America/New York · 07:00"},
	} {
		moderator.Types("/quarto-admin " + setting.line).Private(setting.shown)
		bottest.Equal(c, "after resetting "+setting.name, moderator.Types("/quarto-admin reset setting:"+setting.name).Content, defaults)
	}
	moderator.Types("/quarto-admin rules squares:true traits:smell").Private("smell")
	moderator.Types("/quarto-admin channels remove:#quarto").Private("isn't in the list")
	bottest.Equal(c, "after refusals", moderator.Types("/quarto-admin settings").Content, defaults)
}

func TestATimeZoneIsFoundByItsCity(t *testing.T) {
	c := bottest.NewClub(t)
	moderator := c.Moderator()
	bottest.Equal(c, "suggested", moderator.Suggested("/quarto-admin timezone zone:par"), "Europe/Paris · 13:00, America/Paramaribo · 09:00")
	bottest.Equal(c, "suggested at first", strings.Contains(moderator.Suggested("/quarto-admin timezone zone:"), "Asia/Tokyo · 21:00"), true)
	bottest.Equal(c, "suggested for a region", strings.Count(moderator.Suggested("/quarto-admin timezone zone:america"), "·"), 25)
	for typed, zone := range map[string]string{
		"são paulo": "America/Sao Paulo", "europe/paris": "Europe/Paris", "Montréal": "America/Montreal", "utc": "UTC", "Asia/Tokyo · 21:00": "Asia/Tokyo",
	} {
		moderator.Types("/quarto-admin timezone zone:" + typed).Private("**" + zone + " · ")
	}
	for _, typed := range []string{"IST", "Local", "Europe", "UTC+2", "UTC-5", "../UTC/x", "?"} {
		moderator.Types("/quarto-admin timezone zone:" + typed).Private("don't know that time zone")
	}
}

func TestAnOptionBeatsTheServersDefault(t *testing.T) {
	c := bottest.NewClub(t)
	c.Moderator().Types("/quarto-admin rules squares:true traits:shape claims:auto pace:daily window:45")
	c.Person("plain").Types("/quarto start").Public("2×2", "shape only", "as soon as", "24 hours")
	explicit := "squares:false traits:all claims:call pace:live"
	c.Person("explicit").Types("/quarto start "+explicit).Public("Classic rules", "5 minutes")
	table := c.NewTable(explicit)
	table.Play(bottest.ThreeInARow + " 3d1")
	table.Give("4").Says(c.Countdown(45 * time.Second))
}

func TestTheServersLanguageOverridesTheChallengers(t *testing.T) {
	c := bottest.NewClub(t)
	c.Moderator().Types("/quarto-admin language language:fr")
	english := c.Person("english")
	english.Types("/quarto start").Public("veut jouer")
	english.Types("/quarto start").Private("You already have")
}

func TestGamesStartOnlyInTheChosenChannelsAndTheirThreads(t *testing.T) {
	c := bottest.NewClub(t)
	first, second, moderator := c.Person("first"), c.Person("second"), c.Moderator()
	result := first.Beats(second)
	games := c.Sim.AddChannel(c.Guild, "games")
	moderator.Types("/quarto-admin channels add:#games")

	where := "games start in <#" + string(games.ID) + ">"
	first.Types("/quarto start level:easy").Private(where)
	first.TapsOn(result, "Rematch").Private(where)
	first.In(c.Sim.AddThread(c.Channel, "aside")).Types("/quarto start").Private(where)
	moderator.Types("/quarto-admin check").Private(where)
	first.In(games).Types("/quarto start").Public()
	first.In(c.Sim.AddThread(games, "table")).Types("/quarto start").Public()

	moderator.Types("/quarto-admin channels remove:#games").Says("any channel")
	first.Types("/quarto start").Public()
}

func TestDeletingTheOnlyChosenChannelDoesNotStopAllGames(t *testing.T) {
	c := bottest.NewClub(t)
	games := c.Sim.AddChannel(c.Guild, "games")
	c.Moderator().Types("/quarto-admin channels add:#games")
	c.Must(c.Sim.DeleteChannel(games.ID))
	c.Settle()
	c.Person("first").Types("/quarto start").Public()
}

func TestEachGameGetsAThread(t *testing.T) {
	c := bottest.NewClub(t)
	c.Moderator().Types("/quarto-admin threads enabled:true")
	first, second := c.Person("first"), c.Person("second")
	starter := first.Types("/quarto start opponent:@second").Public("in the thread below")
	thread, found := c.Sim.ThreadUnder(starter.ID)
	bottest.Equal(c, "there is a thread", found, true)
	second.WasPinged(1)
	second.In(thread).Taps("Accept")
	c.TableOf(first.In(thread), second.In(thread)).Play(bottest.Opening)
	result := second.In(thread).Types("/quarto resign").WonBy(first)
	first.In(thread).TapsOn(result, "Rematch").Public("rematch")
	bottest.Equal(c, "messages in the channel", len(first.Client.Messages()), 1)

	thread, _ = c.Sim.ThreadUnder(first.Types("/quarto start level:easy").ID)
	next, _ := c.Sim.ThreadUnder(first.Types("/quarto start level:easy").ID)
	first.In(thread).Board().Says("dropped")
	first.In(next).PlaysToTheEnd()
}

func TestAGameStaysInTheChannelIfItsThreadIsRefused(t *testing.T) {
	c := bottest.NewClub(t)
	moderator := c.Moderator()
	moderator.Types("/quarto-admin threads enabled:true")
	moderator.Types("/quarto-admin check").Private("every permission")
	c.Allow(discordsim.DefaultPermissions &^ (discordsim.CreatePublicThreads | discordsim.AddReactions))
	moderator.Types("/quarto-admin check").Private("Create Public Threads", "stay in the channel", "Add Reactions").Omits("Attach")
	first, second := c.Person("first"), c.Person("second")
	first.Types("/quarto start").Public("Anyone may accept")

	c.Allow(discordsim.DefaultPermissions)
	c.Sim.BlockWords("Quarto #")
	second.Types("/quarto start squares:true")
	second.Board().Public("Anyone may accept")
	bottest.Equal(c, "messages in the channel", len(second.Client.Messages()), 2)
}

func TestAModeratorEndsAStuckGame(t *testing.T) {
	c := bottest.NewClub(t)
	moderator := c.Moderator()
	moderator.Types("/quarto-admin end").Private("no game in progress")
	table := c.NewTable("")
	table.Play(bottest.ThreeInARow)
	moderator.TapsOn(moderator.Types("/quarto-admin end"), "Cancel").Private("Nothing changed")
	stale := moderator.Types("/quarto-admin end").Offers("Cancel", "End #1")

	moderator.In(c.Sim.AddChannel(c.Guild, "staff")).Confirms("/quarto-admin end player:@first").Says("#1` is ended")
	table.Mover.Board().Says("A moderator ended this game")
	table.Mover.Types("/quarto stats").Says("No rated game")
	moderator.TapsOn(stale, "End #1").Private("is over")
	moderator.Types("/quarto-admin void game:1").Private("without a result")
}

func TestEndListsAllTheGamesThatFitAndCountsTheRest(t *testing.T) {
	c := bottest.NewClub(t)
	moderator := c.Moderator()
	for index := range 16 {
		if c.Person(fmt.Sprint("player", index)).Types("/quarto start opponent:@moderator"); index == 5 {
			moderator.Types("/quarto-admin end").Omits("more").Offers("Cancel", "End #1", "End #2", "End #3", "End #4", "End #5", "End #6")
		}
	}
	moderator.TapsOn(moderator.Types("/quarto-admin end").Says("And 2 more"), "End #14").Says("#14` is ended")
}

func TestSettingsAndChallengesSayWhyAGameIsUnrated(t *testing.T) {
	c := bottest.NewClub(t)
	const why = "Unrated, since not all four traits count"
	c.Moderator().Types("/quarto-admin settings").Says("in live games").Omits("Unrated")
	c.Person("first").Types("/quarto start rated:false").Says("Unrated, by the challenger's choice")
	c.Moderator().Types("/quarto-admin rules traits:height").Says(why)
	c.Person("second").Types("/quarto start").Says(why)
}

func TestTheDailyPuzzleFollowsItsChannelAtOnce(t *testing.T) {
	c := bottest.NewClub(t)
	moderator, reader := c.Moderator(), c.Person("reader").In(c.Sim.AddChannel(c.Guild, "puzzles"))
	moderator.Types("/quarto-admin puzzle channel:#quarto")
	c.Wait(time.Hour)
	for days := range 2 {
		moderator.Types("/quarto-admin puzzle channel:#puzzles")
		c.Wait(time.Hour)
		reader.Latest().Public("Daily puzzle")
		bottest.Equal(c, "posts", len(reader.Client.Messages()), days+1)
		c.Wait(bottest.Day)
	}
}

func TestTheDailyPuzzleIsPostedOnceADay(t *testing.T) {
	c := bottest.NewClub(t)
	moderator, reader := c.Moderator(), c.Person("reader")
	posted := func(want int) {
		t.Helper()
		count := 0
		for _, m := range reader.Client.Messages() {
			if !m.Ephemeral() && strings.Contains(m.Content, "Daily puzzle") {
				count++
			}
		}
		bottest.Equal(c, "puzzles posted", count, want)
	}
	moderator.Types("/quarto-admin puzzle channel:#quarto")
	reader.TapsOn(reader.Latest(), "Solve today's puzzle").Private("Daily puzzle", "**place**")
	c.Restart(time.Hour)
	moderator.Types("/quarto-admin reset setting:puzzle")
	moderator.Types("/quarto-admin puzzle channel:#quarto")
	posted(1)
	c.Wait(11 * time.Hour)
	posted(2)
	c.Restart(72 * time.Hour)
	posted(3)

	c.Allow(discordsim.ViewChannel)
	c.Wait(24 * time.Hour)
	posted(3)
	c.Allow(discordsim.DefaultPermissions)
	c.Wait(time.Hour)
	posted(4)

	moderator = moderator.In(c.Sim.AddChannel(c.Guild, "staff"))
	c.Must(c.Sim.DeleteChannel(c.Channel.ID))
	c.Wait(24 * time.Hour)
	moderator.Types("/quarto-admin settings").Says("not posted")
}

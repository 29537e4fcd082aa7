package bot_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func (c *club) moderator() person {
	return c.join(discordsim.User{Name: "moderator", Granted: discordsim.ManageServer})
}

// confirms runs a command that must ask first, and taps its red button.
func (p person) confirms(line string) message {
	p.Helper()
	question := p.types(line).private("can't be undone")
	red := question.Rows[0][1]
	equal(p.club, "the button's style", red.Style, discordsim.Danger)
	return p.tapsOn(question, red.CustomID).private()
}

func TestOnlyModeratorsSeeAndUseTheAdminCommands(t *testing.T) {
	c := newClub(t)
	member, moderator := c.person("member"), c.moderator()
	for _, hiddenFrom := range []person{member, moderator.in(c.sim.AddDM(moderator.user))} {
		_, err := hiddenFrom.client.Run(c.ctx, "/quarto-admin settings")
		equal(c, "hidden", errors.Is(err, discordsim.ErrBadCommand), true)
	}

	c.guild.ShowsAllCommands = true
	c.sim.AddGuild(c.guild)
	for _, line := range []string{
		"settings", "channels add:#quarto", "threads enabled:true", "language language:fr", "rules squares:true", "puzzle channel:#quarto",
		"reset setting:rules", "end", "void game:1", "hide player:@member", "unhide player:@member", "season", "check",
	} {
		member.types("/quarto-admin " + line).private("Manage Server")
	}

	question := moderator.types("/quarto-admin season")
	c.join(discordsim.User{ID: moderator.user.ID, Name: "demoted"})
	moderator.tapsOn(question, "Start season 2").private("Manage Server")
	c.moderator().types("/quarto-admin settings").says("Season: **1**", "any channel")
}

func TestEverySettingCanBeSeenAndReset(t *testing.T) {
	c := newClub(t)
	moderator := c.moderator()
	defaults := moderator.types("/quarto-admin settings").private("30 seconds").Content
	for _, setting := range []struct{ name, line, shown string }{
		{"channels", "channels add:#quarto", "start in: **<#"},
		{"threads", "threads enabled:true", "game: **yes"},
		{"language", "language language:fr", "Français"},
		{"rules", "rules squares:true traits:colour claims:auto pace:daily", "2×2 squares count too · Counted: colour only · A Quarto counts as soon as it is placed · 24 hours"},
		{"window", "rules window:45", "45 seconds"},
		{"puzzle", "puzzle channel:#quarto", "puzzle: **in <#"},
	} {
		moderator.types("/quarto-admin " + setting.line).private(setting.shown)
		equal(c, "after resetting "+setting.name, moderator.types("/quarto-admin reset setting:"+setting.name).Content, defaults)
	}
	moderator.types("/quarto-admin rules squares:true traits:smell").private("smell")
	moderator.types("/quarto-admin channels remove:#quarto").private("isn't in the list")
	equal(c, "after refusals", moderator.types("/quarto-admin settings").Content, defaults)
}

func TestAnOptionBeatsTheServersDefault(t *testing.T) {
	c := newClub(t)
	c.moderator().types("/quarto-admin rules squares:true traits:shape claims:auto pace:daily window:45")
	c.person("plain").types("/quarto start").public("2×2", "shape only", "as soon as", "24 hours")
	explicit := "squares:false traits:all claims:call pace:live"
	c.person("explicit").types("/quarto start "+explicit).public("Classic rules", "5 minutes")
	table := c.newTable(explicit)
	table.play(threeInARow + " 3d1")
	table.give("4").says(c.countdown(45 * time.Second))
}

func TestTheServersLanguageOverridesTheChallengers(t *testing.T) {
	c := newClub(t)
	c.moderator().types("/quarto-admin language language:fr")
	english := c.person("english")
	english.types("/quarto start").public("veut jouer")
	english.types("/quarto start").private("You already have")
}

func TestGamesStartOnlyInTheChosenChannelsAndTheirThreads(t *testing.T) {
	c := newClub(t)
	first, second, moderator := c.person("first"), c.person("second"), c.moderator()
	result := first.beats(second)
	games := c.sim.AddChannel(c.guild, "games")
	moderator.types("/quarto-admin channels add:#games")

	where := "games start in <#" + string(games.ID) + ">"
	first.types("/quarto start level:easy").private(where)
	first.tapsOn(result, "Rematch").private(where)
	first.in(c.sim.AddThread(c.channel, "aside")).types("/quarto start").private(where)
	moderator.types("/quarto-admin check").private(where)
	first.in(games).types("/quarto start").public()
	first.in(c.sim.AddThread(games, "table")).types("/quarto start").public()

	moderator.types("/quarto-admin channels remove:#games").says("any channel")
	first.types("/quarto start").public()
}

func TestDeletingTheOnlyChosenChannelDoesNotStopAllGames(t *testing.T) {
	c := newClub(t)
	games := c.sim.AddChannel(c.guild, "games")
	c.moderator().types("/quarto-admin channels add:#games")
	c.must(c.sim.DeleteChannel(games.ID))
	c.settle()
	c.person("first").types("/quarto start").public()
}

func TestEachGameGetsAThread(t *testing.T) {
	c := newClub(t)
	c.moderator().types("/quarto-admin threads enabled:true")
	first, second := c.person("first"), c.person("second")
	starter := first.types("/quarto start opponent:@second").public("in the thread below")
	thread, found := c.sim.ThreadUnder(starter.ID)
	equal(c, "there is a thread", found, true)
	second.wasPinged(1)
	second.in(thread).taps("Accept").public("choose a piece")
	result := second.in(thread).types("/quarto resign").wonBy(first)
	first.in(thread).tapsOn(result, "Rematch").public("rematch")
	equal(c, "messages in the channel", len(first.client.Messages()), 1)

	thread, _ = c.sim.ThreadUnder(first.types("/quarto start level:easy").ID)
	next, _ := c.sim.ThreadUnder(first.types("/quarto start level:easy").ID)
	first.in(thread).board().says("dropped")
	first.in(next).playsToTheEnd()
}

func TestAGameStaysInTheChannelIfItsThreadIsRefused(t *testing.T) {
	c := newClub(t)
	moderator := c.moderator()
	moderator.types("/quarto-admin threads enabled:true")
	moderator.types("/quarto-admin check").private("every permission")
	c.allow(discordsim.DefaultPermissions &^ (discordsim.CreatePublicThreads | discordsim.AddReactions))
	moderator.types("/quarto-admin check").private("Create Public Threads", "stay in the channel", "Add Reactions").omits("Attach")
	first, second := c.person("first"), c.person("second")
	first.types("/quarto start").public("Anyone may accept")

	c.allow(discordsim.DefaultPermissions)
	c.sim.BlockWords("Quarto #")
	second.types("/quarto start")
	second.board().public("Anyone may accept")
	equal(c, "messages in the channel", len(second.client.Messages()), 2)
}

func TestAModeratorEndsAStuckGame(t *testing.T) {
	c := newClub(t)
	moderator := c.moderator()
	moderator.types("/quarto-admin end").private("no game in progress")
	table := c.newTable("")
	table.play(threeInARow)
	moderator.tapsOn(moderator.types("/quarto-admin end"), "Cancel").private("Nothing changed")
	stale := moderator.types("/quarto-admin end").offers("Cancel", "End #1")

	moderator.in(c.sim.AddChannel(c.guild, "staff")).confirms("/quarto-admin end player:@first").says("#1` is ended")
	table.mover.board().says("A moderator ended this game")
	table.mover.types("/quarto stats").says("No rated game")
	moderator.tapsOn(stale, "End #1").private("is over")
	moderator.types("/quarto-admin void game:1").private("without a result")
}

func TestTheDailyPuzzleIsPostedOnceADay(t *testing.T) {
	c := newClub(t)
	moderator, reader := c.moderator(), c.person("reader")
	posted := func(want int) {
		t.Helper()
		count := 0
		for _, m := range reader.client.Messages() {
			if !m.Ephemeral() && strings.Contains(m.Content, "Daily puzzle") {
				count++
			}
		}
		equal(c, "puzzles posted", count, want)
	}
	moderator.types("/quarto-admin puzzle channel:#quarto")
	reader.tapsOn(reader.latest(), "Solve today's puzzle").private("Daily puzzle", "Place")
	c.restart(time.Hour)
	moderator.types("/quarto-admin reset setting:puzzle")
	moderator.types("/quarto-admin puzzle channel:#quarto")
	posted(1)
	c.wait(11 * time.Hour)
	posted(2)
	c.restart(72 * time.Hour)
	posted(3)

	c.allow(discordsim.ViewChannel)
	c.wait(24 * time.Hour)
	posted(3)
	c.allow(discordsim.DefaultPermissions)
	c.wait(time.Hour)
	posted(4)

	moderator = moderator.in(c.sim.AddChannel(c.guild, "staff"))
	c.must(c.sim.DeleteChannel(c.channel.ID))
	c.wait(24 * time.Hour)
	moderator.types("/quarto-admin settings").says("not posted")
}

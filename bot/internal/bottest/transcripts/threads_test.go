package transcripts_test

import (
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

func newClubWithThreads(t *testing.T) *bottest.Club {
	t.Helper()
	c := bottest.NewClub(t)
	c.Moderator().Types("/quarto-admin threads enabled:true")
	return c
}

func TestAThreadIsTriedOnlyWhereItCanBeOpened(t *testing.T) {
	c := newClubWithThreads(t)
	c.Person("first").In(c.Sim.AddChannelOfKind(c.Guild, discordsim.Voice, "voice")).Types("/quarto start").Public("Anyone may accept")
	c.Allow(discordsim.DefaultPermissions &^ discordsim.ReadMessageHistory)
	c.Person("second").Types("/quarto start").Public("Anyone may accept")
	bottest.Equal(c, "threads tried", c.Sim.Count(discordsim.RouteStartThread), 0)

	news := c.Sim.AddChannelOfKind(c.Guild, discordsim.Announcements, "news")
	c.Person("third").In(news).Types("/quarto start").Public("in the thread below")
}

func TestAThreadIsNamedAfterThePlayersKnownWhenItOpens(t *testing.T) {
	c := newClubWithThreads(t)
	c.Sim.BlockWords("rude")
	c.Person("second")
	long := strings.Repeat("🦊", 32)
	other := c.Join(discordsim.User{Name: "other", Nick: long})
	for _, test := range []struct{ challenger, options, want string }{
		{"first", "opponent:@second", "first vs second · Quarto #1"},
		{"open", "", "open · Quarto #2"},
		{"alone", "level:easy", "alone vs the bot (Easy) · Quarto #3"},
		{"rude", "pace:daily", "Quarto #4"},
		{"two\nlines\u202e", "pace:rapid", "two lines · Quarto #5"},
		{long, "opponent:" + other.String(), strings.Repeat("🦊", 16) + "… vs " + strings.Repeat("🦊", 16) + "… · Quarto #6"},
	} {
		thread, _ := c.Sim.ThreadUnder(c.Person(test.challenger).Types("/quarto start " + test.options).ID)
		bottest.Equal(c, "the name", thread.Name, test.want)
	}
}

func TestAPlayerInTheChannelIsLedToTheirThread(t *testing.T) {
	c := newClubWithThreads(t)
	first, second := c.Person("first"), c.Person("second")
	link := "<#" + string(first.Types("/quarto start opponent:@second").ID) + ">"
	for _, line := range []string{"/quarto board", "/quarto resign", "/place cell:a1", bottest.FirstGift} {
		first.Types(line).Private(link)
	}
	second.Types("/quarto board").Private(link)
	c.Person("third").Types("/quarto board").Private("in threads").Omits("Nobody")
	first.In(c.Sim.AddChannel(c.Guild, "other")).Types("/quarto resign").Private("no game in this channel")
}

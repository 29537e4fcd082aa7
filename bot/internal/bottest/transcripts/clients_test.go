package transcripts_test

import (
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

// These tests are about what Discord's clients show and send.

func TestAnEditAllowsItsMentionsAndNotifiesNobody(t *testing.T) {
	c := bottest.NewClub(t)
	game := c.NewTable("")
	pings := len(c.Sim.Pings(game.Waiter.User.ID))
	bottest.Equal(c, "mentions suppressed after a tap", len(game.Give("0").Suppressed), 0)
	game.Mover.WasPinged(pings)

	waiting := c.Person("waiting")
	waiting.Types("/quarto start")
	c.Wait(10 * time.Minute)
	for _, message := range waiting.Client.Messages() {
		if message.Invoker == waiting.User.ID {
			bottest.Equal(c, "mentions suppressed in the channel", len(c.Sees(message).Says("has expired").Suppressed), 0)
		}
	}
	waiting.WasPinged(0)
}

func TestNoMessageRepliesToADeletedOne(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	check := func() {
		t.Helper()
		for _, message := range first.Client.Messages() {
			if _, there := first.Client.Message(message.RepliesTo); message.RepliesTo != "" && !there {
				t.Fatalf("this sits under \"Original message was deleted\":\n%s", message.Content)
			}
		}
		bottest.Equal(c, "the board is lowest", first.Latest().ID, first.Board().ID)
	}
	challenge := first.Types("/quarto start opponent:@second")
	second.Taps("Accept")
	check()
	first.WasPinged(1)
	left, _ := first.Client.Message(challenge.ID)
	c.Sees(left).Says(second.String() + " accepted").Offers()
	bottest.Equal(c, "edits and deletions in the channel", c.Sim.Count(discordsim.RouteEditMessage, discordsim.RouteDeleteMessage), 1)

	// A rematch is accepted on its offer, or by asking for one too.
	first.TapsOn(first.Types("/quarto resign"), "Rematch")
	second.Taps("Accept")
	check()
	result := first.Types("/quarto resign")
	first.TapsOn(result, "Rematch")
	second.TapsOn(result, "Rematch")
	check()
	first.WasPinged(3)
}

func TestASuggestedGameCanBeSubmittedByItsLabel(t *testing.T) {
	for _, language := range i18n.All() {
		t.Run(language.Code, func(t *testing.T) {
			c := bottest.NewClub(t)
			player := c.Join(discordsim.User{Name: "first", Locale: language.Code})
			game := c.Seat(player, c.Person("No. 2 · #3"), "")
			game.Play("0a1")
			player.Types("/quarto resign")
			label := player.Suggested("/quarto review game:#1")
			for _, typed := range []string{label, "#1", "1"} {
				for _, command := range []string{"quarto review", "quarto replay"} {
					answer := player.Answered(player.Client.Invoke(c.Ctx, discordsim.Invocation{Command: command, Options: map[string]string{"game": typed}}))
					bottest.Equal(c, "pictures for "+typed, len(answer.Says(language.Fill("review.game", i18n.Args{Word: "1"})).Attachments), 1)
				}
			}
		})
	}
}

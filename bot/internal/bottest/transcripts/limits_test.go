package transcripts_test

import (
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

func TestABurstOfActionsIsServedAndAFloodIsRefused(t *testing.T) {
	c := bottest.NewClub(t)
	flooder := c.Person("first")
	for range 300 {
		flooder.Types("/quarto draw").Private("no game")
	}
	flooder.Types("/quarto start").Private("too many actions")
	c.Person("second").Types("/quarto start").Public()
	c.Wait(time.Second)
	flooder.Types("/quarto start").Public()
}

func TestRepeatedChallengesGoOutSilently(t *testing.T) {
	c := bottest.NewClub(t)
	pest, target := c.Person("first"), c.Person("second")
	pester := func(from bottest.Person) {
		from.Types("/quarto start opponent:@second").Public("challenges you")
		from.Taps("Cancel")
	}
	for range 6 {
		pester(pest)
	}
	target.WasPinged(3)
	c.Wait(time.Hour)
	pester(pest)
	target.WasPinged(4)

	for range 15 {
		pester(c.Person("accomplice"))
	}
	target.WasPinged(13)
}

func TestChallengesThatAreAcceptedKeepPinging(t *testing.T) {
	c := bottest.NewClub(t)
	first, second := c.Person("first"), c.Person("second")
	for range 12 {
		first.Beats(second)
	}
	second.WasPinged(12)
}

func TestTakingBackCantGoOnForEver(t *testing.T) {
	game := bottest.NewClub(t).NewTable("")
	game.Give("0")
	for range 249 {
		game.Mover.Taps("a1").Public()
		game.Mover.Taps("Take back").Public()
		game.Wait(100 * time.Millisecond)
	}
	game.Mover.Taps("a1").Public()
	game.Mover.Taps("Take back").Private("too many placements")
	game.Give("1")
}

func TestChallengesAndLiveGamesAreLimitedButOthersCantUseMineUp(t *testing.T) {
	c := bottest.NewClub(t)
	busy, other := c.Person("first"), c.Person("second")
	elsewhere := func() discordsim.Channel { return c.Sim.AddChannel(c.Guild, "table") }
	for range 20 {
		other.In(elsewhere()).Types("/quarto start opponent:@first").Public()
	}
	other.Types("/quarto start").Private("too many open challenges")

	for range 50 {
		busy.In(elsewhere()).Types("/quarto start level:easy").Public()
	}
	busy.Types("/quarto start level:easy").Private("too many games")
}

func TestAnOverloadedBotSaysSoAndRecovers(t *testing.T) {
	c := bottest.NewClub(t)
	latecomers := map[string]bottest.Person{"too busy": c.Person("first"), "débordé": c.Join(discordsim.User{Name: "second", Locale: "fr"})}
	stalled, release := make(chan struct{}), make(chan struct{})
	go func() {
		_ = c.App.Store().Update(c.Ctx, func(*store.Tx) error { close(stalled); <-release; return nil })
	}()
	<-stalled
	func() {
		defer close(release)
		for range 256 {
			_, err := c.Sim.As(c.Sim.AddUser(discordsim.User{Name: "crowd"}), c.Channel).StartRun("/quarto draw")
			c.Must(err)
		}
		for words, latecomer := range latecomers {
			answer, err := c.Sim.As(latecomer.User, c.Channel).Run(c.Ctx, "/quarto start")
			if err != nil || !answer.Message.Ephemeral() || !strings.Contains(answer.Message.Content, words) {
				t.Errorf("want %q in private, got %+v, %v", words, answer.Message, err)
			}
		}
	}()
	c.Settle()
	latecomers["too busy"].Types("/quarto start").Public()
}

package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
	"github.com/quarto-bot/quartobot/store"
)

func TestABurstOfActionsIsServedAndAFloodIsRefused(t *testing.T) {
	c := newClub(t)
	flooder := c.person("first")
	for range 300 {
		flooder.types("/quarto draw").private("no game")
	}
	flooder.types("/quarto start").private("too many actions")
	c.person("second").types("/quarto start").public()
	c.wait(time.Second)
	flooder.types("/quarto start").public()
}

func TestRepeatedChallengesGoOutSilently(t *testing.T) {
	c := newClub(t)
	pest, target := c.person("first"), c.person("second")
	pester := func(from person) {
		from.types("/quarto start opponent:@second").public("challenges you")
		from.taps("Cancel")
	}
	for range 6 {
		pester(pest)
	}
	target.wasPinged(3)
	c.wait(time.Hour)
	pester(pest)
	target.wasPinged(4)

	for range 15 {
		pester(c.person("accomplice"))
	}
	target.wasPinged(13)
}

func TestChallengesThatAreAcceptedKeepPinging(t *testing.T) {
	c := newClub(t)
	first, second := c.person("first"), c.person("second")
	for range 12 {
		first.beats(second)
	}
	second.wasPinged(12)
}

func TestTakingBackCantGoOnForEver(t *testing.T) {
	game := newClub(t).newTable("")
	game.give("0")
	for range 249 {
		game.mover.taps("a1").public()
		game.mover.taps("Take back").public()
		game.wait(100 * time.Millisecond)
	}
	game.mover.taps("a1").public()
	game.mover.taps("Take back").private("too many placements")
	game.give("1")
}

func TestChallengesAndLiveGamesAreLimitedButOthersCantUseMineUp(t *testing.T) {
	c := newClub(t)
	busy, other := c.person("first"), c.person("second")
	elsewhere := func() discordsim.Channel { return c.sim.AddChannel(c.guild, "table") }
	for range 20 {
		other.in(elsewhere()).types("/quarto start opponent:@first").public()
	}
	other.types("/quarto start").private("too many open challenges")

	for range 50 {
		busy.in(elsewhere()).types("/quarto start level:easy").public()
	}
	busy.types("/quarto start level:easy").private("too many games")
}

func TestAnOverloadedBotSaysSoAndRecovers(t *testing.T) {
	c := newClub(t)
	latecomers := map[string]person{"too busy": c.person("first"), "débordé": c.join(discordsim.User{Name: "second", Locale: "fr"})}
	stalled, release := make(chan struct{}), make(chan struct{})
	go func() {
		_ = c.process.Store().Update(c.ctx, func(*store.Tx) error { close(stalled); <-release; return nil })
	}()
	<-stalled
	func() {
		defer close(release)
		for range 256 {
			_, err := c.sim.As(c.sim.AddUser(discordsim.User{Name: "crowd"}), c.channel).StartRun("/quarto draw")
			c.must(err)
		}
		for words, latecomer := range latecomers {
			answer, err := c.sim.As(latecomer.user, c.channel).Run(c.ctx, "/quarto start")
			if err != nil || !answer.Message.Ephemeral() || !strings.Contains(answer.Message.Content, words) {
				t.Errorf("want %q in private, got %+v, %v", words, answer.Message, err)
			}
		}
	}()
	c.settle()
	latecomers["too busy"].types("/quarto start").public()
}

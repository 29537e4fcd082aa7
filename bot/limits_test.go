package bot_test

import (
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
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

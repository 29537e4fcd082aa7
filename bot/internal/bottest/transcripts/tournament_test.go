package transcripts_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
	"github.com/quarto-bot/quartobot/bot/internal/discordsim"
)

const (
	swissBreather = 30 * time.Second
	arenaBreather = 10 * time.Second
	// noShow outlasts a first move at a blitz pace.
	noShow = 90 * time.Second
)

func TestASwissRunsItselfToItsPodium(t *testing.T) {
	crowning := newCrowning(t)
	crowning.choose()
	c := crowning.Club
	e := c.NewEvent("format:swiss name:Friday", "ann", "bob", "cat", "dan")
	ann := e.Players[0]
	e.Standings().Says("## 🏆 Friday", "taps **Start**", "2 minutes each", "Rated", "ann", "dan").Offers("Join", "Leave", "Manage", "Start")

	e.Begin().Standings().Says("**Round 1 of 3** · games left: 2").Offers("Join", "Leave", "My game", "Manage")
	opponent, thread, _ := e.Opponent(ann)
	if thread.Kind != discordsim.Thread || !strings.Contains(thread.Name, "ann") || !strings.Contains(thread.Name, opponent.User.Name) {
		t.Fatalf("the game is in %+v", thread)
	}
	ann.TapsOn(e.Post(), "My game").Private(opponent.String(), string(thread.ID))
	ann.Types("/quarto board").Private("<#" + string(thread.ID) + ">")
	e.Wins(ann).Says("(+").Offers("Standings", "Review", "Replay")

	for round := 2; round <= 3; round++ {
		e.FinishRound()
		e.Standings().Says(fmt.Sprintf("**Round %d of 3** starts", round))
		c.Wait(swissBreather)
		for _, player := range e.Players {
			player.WasPinged(round)
		}
	}
	e.FinishRound()
	podium := ann.Latest().Public("Final table", "🥇 **3** · ann", "🥈 **2** · bob", "🥉 **1** · cat", "` 4` **0** · dan")
	bottest.Equal(c, "the picture", podium.Attachments[0].Filename, "podium.png")
	e.Standings().Says("Final table", "🥇 **3** · ann").Offers("Manage")
	crowning.heldBy(crowning.role, "ann")

	ann.Types("/quarto stats").Says("Tournaments: 🥇")
	e.Players[3].Types("/quarto stats").Omits("Tournaments")
	ann.Types("/quarto history").Says("🏆 Friday")
	ann.Types("/quarto review").Says("🏆 Friday")
	ann.Follows(ann.Types("/quarto-tournament list").Private("Friday", "ended"), "#1").Private("🥇 **3** · **ann**")
}

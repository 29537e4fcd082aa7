package discord_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/discord"
)

func TestAnOverloadGetsBusyRepliesThenIsDroppedAndHoldsNothingUp(t *testing.T) {
	t.Parallel()
	busy, passed, release := make(chan bool, 2*discord.MaxHandlers), make(chan bool, 1), make(chan struct{})
	c := newScripted(t, nil).connect(discord.Handlers{
		Interaction: func(_ context.Context, i *discord.Interaction) {
			busy <- i.Busy
			<-release
		},
		ServerAvailable: func(string, bool) { passed <- true },
	})
	defer close(release)
	for id := range discord.MaxHandlers + 50 {
		c.dispatch("INTERACTION_CREATE", strings.Replace(tap, `"2"`, fmt.Sprintf(`"%d"`, id), 1))
	}
	c.dispatch("GUILD_CREATE", `{"id":"4"}`)
	receive(t, passed)

	served := 0
	for range discord.MaxPreparing + discord.MaxBusyReplies {
		if !receive(t, busy) {
			served++
		}
	}
	equal(t, served, discord.MaxPreparing)
	equal(t, len(busy), 0)
}

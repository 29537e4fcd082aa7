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

func TestALullComesOnceTheQueueingAnswersAreOnTheirWay(t *testing.T) {
	t.Parallel()
	const taps = 20
	begun, release := make(chan bool, taps), make(chan struct{})
	s := newScripted(t, nil)
	c := s.connect(discord.Handlers{Interaction: func(context.Context, *discord.Interaction) {
		begun <- true
		<-release
	}})
	impatient, cancel := context.WithCancel(t.Context())
	cancel()
	equal(t, s.client.AwaitLull(impatient), nil)

	for id := range taps {
		c.dispatch("INTERACTION_CREATE", strings.Replace(tap, `"2"`, fmt.Sprintf(`"%d"`, id), 1))
		receive(t, begun)
	}
	equal(t, s.client.AwaitLull(impatient), context.Canceled)

	lull := make(chan error, 1)
	go func() { lull <- s.client.AwaitLull(t.Context()) }()
	close(release)
	equal(t, receive(t, lull), nil)
}

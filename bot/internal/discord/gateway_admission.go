package discord

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/quarto-bot/quartobot/bot/internal/wakeup"
)

const (
	// maxPreparing bounds the interactions whose answer isn't on its way yet. The bot
	// can store and draw that many boards well within Discord's three seconds.
	maxPreparing = 256
	// maxBusyReplies is the same bound for replies that say the bot is busy. They pile
	// up only when the cores can't keep up even with them, and any more would slow
	// the reading of the gateway.
	maxBusyReplies = 64
	// keptForBusy is how many of the handlers never go to ordinary interactions.
	keptForBusy = maxHandlers / 4
	// fewPreparing is the most answers in preparation that still count as a lull.
	fewPreparing = 2
)

// admission counts the interactions whose answer isn't on its way yet.
type admission struct {
	preparing, busyReplies atomic.Int64
	lull                   wakeup.Signal
}

// AwaitLull returns once the bot has time to spare from answering interactions.
// Only one caller may wait at a time.
func (c *Client) AwaitLull(ctx context.Context) error {
	for c.admission.preparing.Load() > fewPreparing {
		select {
		case <-c.admission.lull:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// admit starts an interaction's handler, and never waits: behind a queue, every
// answer would come too late. Past a bound the interaction is marked Busy, and
// when there is no room even for a busy reply, it is dropped.
func (d *dispatcher) admit(interaction *Interaction) {
	count, room := &d.client.admission.preparing, maxHandlers-len(d.client.slots)
	interaction.Busy = room <= keptForBusy || count.Load() >= maxPreparing
	if interaction.Busy {
		count = &d.client.admission.busyReplies
		if room == 0 || count.Load() >= maxBusyReplies {
			return
		}
	}
	count.Add(1)
	interaction.answer.prepared = sync.OnceFunc(func() {
		if count.Add(-1) <= fewPreparing {
			d.client.admission.lull.Send()
		}
	})
	d.start(func() {
		defer interaction.answer.prepared()
		d.client.serve(d.ctx, interaction, d.handlers.Interaction)
	})
}

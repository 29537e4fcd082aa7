package discord

import (
	"sync"
	"sync/atomic"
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
)

// admission counts the interactions whose answer isn't on its way yet.
type admission struct{ preparing, busyReplies atomic.Int64 }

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
	interaction.answer.prepared = sync.OnceFunc(func() { count.Add(-1) })
	d.start(func() {
		defer interaction.answer.prepared()
		d.client.serve(d.ctx, interaction, d.handlers.Interaction)
	})
}

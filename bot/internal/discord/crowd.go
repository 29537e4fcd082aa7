package discord

import "sync"

const (
	// maxPreparing bounds the interactions whose answer isn't on its way yet. So
	// many boards are stored and drawn well within Discord's three seconds.
	maxPreparing = 256
	// keptForBusy is how many of the handlers never go to ordinary interactions.
	keptForBusy = maxHandlers / 4
)

// admit starts an interaction's handler, and never waits: behind a queue, every
// answer would come too late. Past a bound it is only to be told that the bot
// is busy, and when there is no room even for that, it is dropped.
func (d *dispatcher) admit(interaction *Interaction) {
	preparing, room := &d.client.preparing, maxHandlers-len(d.client.slots)
	if room == 0 {
		return
	}
	interaction.Busy = room <= keptForBusy || preparing.Load() >= maxPreparing
	if !interaction.Busy {
		preparing.Add(1)
		interaction.answer.prepared = sync.OnceFunc(func() { preparing.Add(-1) })
	}
	d.start(func() {
		defer interaction.answer.prepared()
		d.client.serve(d.ctx, interaction, d.handlers.Interaction)
	})
}

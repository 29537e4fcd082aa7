package discord

import (
	"sync"
	"sync/atomic"

	"github.com/bwmarrin/discordgo"
)

const (
	// maxPreparing bounds the interactions whose answer isn't on its way yet. So
	// many boards are stored and drawn well within Discord's three seconds.
	maxPreparing = 256
	// leastCrowd is how many of them make a crowd.
	leastCrowd = 32
	// maxExcusing is the same for busy replies. They pile up only when the cores
	// can't keep up with even those, and reading the gateway then comes first.
	maxExcusing = 64
	// keptForBusy is how many of the handlers never go to ordinary interactions.
	keptForBusy = maxHandlers / 4
)

// crowd counts the interactions whose answer isn't on its way yet.
type crowd struct{ preparing, excusing atomic.Int64 }

// admit starts an interaction's handler, and never waits: behind a queue, every
// answer would come too late. Past a bound it is only to be told that the bot
// is busy, and when there is no room even for that, it is dropped.
func (d *dispatcher) admit(interaction *Interaction) {
	count, room := &d.client.crowd.preparing, maxHandlers-len(d.client.slots)
	if interaction.Busy = room <= keptForBusy || count.Load() >= maxPreparing; interaction.Busy {
		if count = &d.client.crowd.excusing; room == 0 || count.Load() >= maxExcusing {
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

// takeEarly dispatches an interaction that meets a crowd, and reports whether it
// did. The way through discordgo costs each frame a wait behind every running
// handler, so the gateway would be read too slowly just when that matters. After
// a resume the frame may come again, as a repeat.
func (d *dispatcher) takeEarly(f frame) bool {
	if f.Event != "INTERACTION_CREATE" || d.client.crowd.preparing.Load() < leastCrowd {
		return false
	}
	d.dispatch(nil, &discordgo.Event{Type: rawInteraction, Sequence: f.Sequence, RawData: f.Data})
	return true
}

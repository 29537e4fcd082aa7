package discord

import (
	"hash/maphash"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// remembered is how many of the latest events of a kind are recognised.
	remembered = 1 << 13
	// reactionEcho is how long the same change of a reaction counts as a repeat.
	// Later, a moderator may have cleared the reaction, which isn't reported.
	reactionEcho = 10 * time.Second
)

// recent is a map of bounded size. It keeps at least its latest remembered keys, and at most twice that.
type recent[K comparable, V any] struct{ young, old map[K]V }

func (r *recent[K, V]) swap(key K, value V) (previous V, seen bool) {
	if previous, seen = r.young[key]; !seen {
		previous, seen = r.old[key]
	}
	if r.young == nil || len(r.young) >= remembered {
		r.young, r.old = map[K]V{}, r.young
	}
	r.young[key] = value
	return previous, seen
}

// repeats recognises the events that Discord delivers more than once.
type repeats struct {
	interactions recent[string, struct{}]
	// A reaction has no id. One that a resume replays keeps its sequence number.
	// Any other repeat adds a reaction that is already there, or removes one that isn't.
	sequences recent[int64, struct{}]
	// Reactions are known by a hash, so that no user's id stays in memory.
	reactions recent[uint64, reactionChange]
}

var reactionSeed = maphash.MakeSeed()

type reactionChange struct {
	event string
	at    time.Time
}

func (r *repeats) interaction(id string) bool {
	_, seen := r.interactions.swap(id, struct{}{})
	return seen
}

func (r *repeats) reaction(reaction *discordgo.MessageReaction, event string, sequence int64) bool {
	if _, replayed := r.sequences.swap(sequence, struct{}{}); replayed {
		return true
	}
	key := maphash.Comparable(reactionSeed, [3]string{reaction.MessageID, reaction.UserID, reaction.Emoji.APIName()})
	previous, _ := r.reactions.swap(key, reactionChange{event, time.Now()})
	return previous.event == event && time.Since(previous.at) < reactionEcho
}

// newSession forgets the reactions. Sequence numbers start again, and reactions
// may have changed while no session was there to hear of it.
func (r *repeats) newSession() { *r = repeats{interactions: r.interactions} }

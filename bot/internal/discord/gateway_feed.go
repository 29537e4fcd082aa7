package discord

import (
	"sync/atomic"

	"github.com/quarto-bot/quartobot/bot/internal/shard"
)

// feed is one shard's events, over all its sessions.
type feed struct {
	shard shard.Shard
	// link is nil unless a connection is ready.
	link atomic.Pointer[relay]
	// sequence is the number of the session's last event that was dispatched.
	sequence atomic.Int64
}

// Connections says of each of the client's shards whether it is connected. It
// is empty until Discord has first been reached.
func (c *Client) Connections() map[shard.Shard]bool {
	connected := map[shard.Shard]bool{}
	for _, f := range *c.feeds.Load() {
		connected[f.shard] = f.link.Load() != nil
	}
	return connected
}

// Handled returns the sum of the shards' last sequence numbers, and whether all
// handlers up to them have returned. It lets tests settle without sleeping.
func (c *Client) Handled() (sequence int64, idle bool) {
	// The sequences are read first. An event's handlers are counted before its sequence is
	// stored, so none of them is missed.
	for _, f := range *c.feeds.Load() {
		sequence += f.sequence.Load()
	}
	return sequence, len(c.slots) == 0
}

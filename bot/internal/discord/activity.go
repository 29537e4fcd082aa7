package discord

import "sync/atomic"

// activity is how far the handlers have got.
type activity struct {
	sequence atomic.Int64
	running  atomic.Int64
}

// Handled returns the sequence number of the last event dispatched, and whether
// all handlers up to it have returned. It lets tests settle without sleeping.
func (c *Client) Handled() (sequence int64, idle bool) {
	// An event's handlers are counted before its sequence is stored.
	sequence = c.activity.sequence.Load()
	return sequence, c.activity.running.Load() == 0
}

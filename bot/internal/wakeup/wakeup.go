// Package wakeup wakes a background loop that sleeps between its rounds.
package wakeup

// Signal remembers one call to Send until it is received.
type Signal chan struct{}

// New returns a signal that hasn't been sent.
func New() Signal { return make(Signal, 1) }

// Send never blocks.
func (s Signal) Send() {
	select {
	case s <- struct{}{}:
	default:
	}
}

package commands

import (
	"context"
	"slices"
	"sync"

	"github.com/quarto-bot/quartobot/store"
)

// writers lists the handlers that may still edit a private message, so that a late edit
// never lands on top of the answer to a newer tap.
type writers struct {
	mu     sync.Mutex
	active []*writer
}

type writer struct {
	all  *writers
	user store.UserID
	// message is empty until Discord has named a new one. The lock of all guards it.
	message string
	stop    context.CancelFunc
	ended   chan struct{}
}

// begin stops the earlier writers of a message, and waits for their edits to end. message is
// empty for one that is yet to be posted. The returned context ends when a later writer begins.
func (w *writers) begin(ctx context.Context, user store.UserID, message string) (context.Context, *writer) {
	wanted, stop := context.WithCancel(ctx)
	next := &writer{all: w, user: user, message: message, stop: stop, ended: make(chan struct{})}
	w.mu.Lock()
	var earlier []*writer
	for _, other := range w.active {
		// A new message can be tapped before its writer has learnt its id.
		if message != "" && other.user == user && (other.message == message || other.message == "") {
			earlier = append(earlier, other)
		}
	}
	w.active = append(w.active, next)
	w.mu.Unlock()
	for _, other := range earlier {
		other.stop()
	}
	for _, other := range earlier {
		<-other.ended
	}
	return wanted, next
}

// wrote records the id of the message that the writer has posted.
func (w *writer) wrote(message string) {
	w.all.mu.Lock()
	defer w.all.mu.Unlock()
	w.message = message
}

func (w *writer) end() {
	w.all.mu.Lock()
	defer w.all.mu.Unlock()
	w.all.active = slices.DeleteFunc(w.all.active, func(other *writer) bool { return other == w })
	w.stop()
	close(w.ended)
}

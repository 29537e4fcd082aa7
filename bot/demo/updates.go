package demo

import (
	"fmt"
	"net/http"
	"strings"
)

var continueEvent = strings.NewReplacer("\r", "", "\n", "\ndata: ")

// streamUpdates sends the page's live parts, as server-sent events, whenever
// they change.
func (s site) streamUpdates(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	v := s.room.visitorOf(r)
	for sent := ""; ; {
		changed := s.room.sim.Changed()
		html, err := render("live", s.room.pageFor(v))
		if err != nil {
			s.logger.Error("could not render the demo's messages", "error", err)
			return
		}
		if html != sent {
			sent = html
			_, _ = fmt.Fprintf(w, "data: %s\n\n", continueEvent.Replace(html))
			if http.NewResponseController(w).Flush() != nil {
				return
			}
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

package demo

import (
	"context"
	"net/http"

	"github.com/gorilla/websocket"
)

// streamUpdates sends the page's live parts whenever they change. It uses a
// WebSocket because a browser allows only six plain connections to one host,
// which six tabs would use up. The upgrader refuses other origins.
func (s site) streamUpdates(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered.
	}
	ctx, hangUp := context.WithCancel(r.Context())
	defer hangUp()
	context.AfterFunc(ctx, func() { _ = socket.Close() })
	go func() {
		// The page sends nothing, so this returns when the tab closes.
		_, _, _ = socket.NextReader()
		hangUp()
	}()

	v := s.club.visitorOf(r)
	defer s.club.attention.openTab(v.member)()
	for sent := ""; ; {
		inDiscord, elsewhere := s.club.sim.Changed(), s.club.changes.next()
		html, err := s.renderPage(ctx, "live", v)
		if err != nil {
			s.logFailure(ctx, err)
			return
		}
		if html != sent && socket.WriteMessage(websocket.TextMessage, []byte(html)) != nil {
			return
		}
		sent = html
		select {
		case <-inDiscord:
		case <-elsewhere:
		case <-ctx.Done():
			return
		}
	}
}

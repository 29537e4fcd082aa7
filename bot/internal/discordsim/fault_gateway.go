package discordsim

import (
	"slices"
	"time"

	"github.com/gorilla/websocket"
)

// eventFaults stands between what happens and the gateway's sessions.
type eventFaults struct {
	repeating, holding bool
	held               []event
}

func (f *eventFaults) pass(e event) []event {
	events := []event{e}
	if f.repeating {
		events = append(events, e)
	}
	if f.holding {
		f.held = append(f.held, events...)
		return nil
	}
	return events
}

// RepeatEvents sets whether every event is delivered twice.
func (s *Sim) RepeatEvents(repeat bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.events.repeating = repeat
}

// ReorderEvents holds events back until release, which delivers the last first.
func (s *Sim) ReorderEvents() (release func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.events.holding = true
	return func() {
		s.mu.Lock()
		defer s.unlockAndNotify()
		held := s.events.held
		s.events.holding, s.events.held = false, nil
		for _, e := range slices.Backward(held) {
			s.dispatch(e)
		}
	}
}

// SilenceGateway keeps the connections open, but sends nothing more on them.
// A resume replays what was missed.
func (s *Sim) SilenceGateway() { s.breakSockets(func(k *socket) { k.silent = true }) }

// AskToReconnect sends opcode 7, and nothing after it.
func (s *Sim) AskToReconnect() {
	s.breakSockets(func(k *socket) {
		k.send(frame{Op: opReconnect})
		k.silent = true
	})
}

// InvalidateSessions sends opcode 9: the bot must identify, and misses all that
// happens until it has.
func (s *Sim) InvalidateSessions() {
	s.breakSockets(func(k *socket) {
		k.send(frame{Op: opInvalidSession, Data: encode(false)})
		delete(s.sessions, k.session.id)
	})
}

// CloseGateway closes the connections with a close code.
func (s *Sim) CloseGateway(code int) {
	s.breakSockets(func(k *socket) {
		k.silent = true
		_ = k.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
	})
}

// AskToReconnectBeforeReady answers the next identify or resume with opcode 7.
func (s *Sim) AskToReconnectBeforeReady() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.greetings = append(s.greetings, frame{Op: opReconnect})
}

func (s *Sim) breakSockets(harm func(*socket)) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	for _, n := range s.sessions {
		if n.socket != nil {
			harm(n.socket)
		}
	}
	s.interruptInteractions()
}

func (s *Sim) isSilent() bool {
	for _, n := range s.sessions {
		if n.socket != nil && n.socket.silent {
			return true
		}
	}
	return false
}

// LimitSessionStarts leaves the bot that many of the day's 1000 identifies.
func (s *Sim) LimitSessionStarts(remaining int, resetAfter time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.startLimit = &wireStartLimit{Total: 1000, Remaining: remaining, ResetAfter: int(resetAfter.Milliseconds())}
}

func (s *Sim) spendSessionStart() {
	if s.startLimit == nil {
		return
	}
	if s.startLimit.Remaining--; s.startLimit.Remaining < 0 {
		s.violations = appendRecent(s.violations, Violation{Route: RouteGatewayBot, Reason: "one identify too many, which resets the token"})
	}
}

package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// Gateway opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

var (
	errReconnectAsked = errors.New("the gateway asked for a reconnection")
	errSessionInvalid = errors.New("the gateway ended the session")
	errBadHandshake   = errors.New("the gateway's handshake is malformed")
)

type frame struct {
	Op       int             `json:"op"`
	Sequence int64           `json:"s"`
	Event    string          `json:"t"`
	Data     json.RawMessage `json:"d"`
}

type readyEvent struct {
	ResumeAddress string     `json:"resume_gateway_url"`
	Application   identified `json:"application"`
	User          identified `json:"user"`
}

// inspect returns what discordgo gets of a frame, which may be nothing, or the
// reason to end the connection.
func (r *relay) inspect(data []byte, onReady func(*readyEvent)) (forward []byte, err error) {
	received := frame{Op: -1}
	if json.Unmarshal(data, &received) != nil {
		return nil, nil //nolint:nilerr // One unreadable frame is not worth the connection.
	}
	switch received.Op {
	case opHello:
		return data, r.readHello(received.Data)
	case opDispatch:
		r.sequence.Store(received.Sequence)
		if r.takeEarly(received) {
			return nil, nil
		}
		return received.trimmed(data), r.readDispatch(received, onReady)
	case opHeartbeat:
		return data, nil
	case opHeartbeatAck:
		if !r.ready {
			return nil, nil // It would deadlock discordgo's Open.
		}
		r.noteAck()
		return data, r.expectAck()
	case opReconnect:
		return nil, errReconnectAsked
	case opInvalidSession:
		if string(received.Data) == "true" {
			return nil, errReconnectAsked
		}
		return nil, errSessionInvalid
	}
	return nil, nil
}

// trimmed cuts an unused event down to its sequence number. Decoding a whole
// server is costly, and discordgo panics on a malformed one.
func (f frame) trimmed(whole []byte) []byte {
	if slices.Contains(usedEvents, f.Event) {
		return whole
	}
	if f.Event == "INTERACTION_CREATE" && f.Data != nil {
		return fmt.Appendf(nil, `{"op":0,"s":%d,"t":%q,"d":%s}`, f.Sequence, rawInteraction, f.Data)
	}
	var about summary
	if slices.Contains(summarisedEvents, f.Event) && json.Unmarshal(f.Data, &about) == nil {
		data, _ := json.Marshal(about) // Plain values can't fail.
		return fmt.Appendf(nil, `{"op":0,"s":%d,"t":%q,"d":%s}`, f.Sequence, f.Event, data)
	}
	return fmt.Appendf(nil, `{"op":0,"s":%d}`, f.Sequence)
}

func (r *relay) readHello(data []byte) error {
	var hello struct {
		IntervalMS int32 `json:"heartbeat_interval"`
	}
	if json.Unmarshal(data, &hello) != nil || hello.IntervalMS <= 0 {
		return errBadHandshake
	}
	r.heartbeat = time.Duration(hello.IntervalMS) * time.Millisecond
	return nil
}

func (r *relay) readDispatch(received frame, onReady func(*readyEvent)) error {
	if r.ready {
		return nil
	}
	var ready *readyEvent
	switch received.Event {
	case "READY":
		ready = new(readyEvent)
		if json.Unmarshal(received.Data, ready) != nil || ready.User.ID == "" || ready.Application.ID == "" {
			return errBadHandshake
		}
	case "RESUMED":
	default:
		return nil
	}
	r.ready = true
	onReady(ready)
	return r.expectAck()
}

// expectAck makes reading fail unless the next heartbeat is acknowledged.
func (r *relay) expectAck() error {
	slack := max(r.heartbeat/4, time.Second)
	return r.gateway.SetReadDeadline(time.Now().Add(r.heartbeat + slack))
}

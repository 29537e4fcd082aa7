package discord

import (
	"encoding/json"
	"errors"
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
	Op    int             `json:"op"`
	Event string          `json:"t"`
	Data  json.RawMessage `json:"d"`
}

type readyEvent struct {
	ResumeAddress string     `json:"resume_gateway_url"`
	Application   identified `json:"application"`
	User          identified `json:"user"`
}

// inspect decides whether a frame goes on to discordgo or ends the connection.
func (r *relay) inspect(data []byte, onReady func(*readyEvent)) (forward bool, err error) {
	received := frame{Op: -1}
	if json.Unmarshal(data, &received) != nil {
		return false, nil //nolint:nilerr // One unreadable frame is not worth the connection.
	}
	switch received.Op {
	case opHello:
		return true, r.readHello(received.Data)
	case opDispatch:
		return true, r.readDispatch(received, onReady)
	case opHeartbeat:
		return true, nil
	case opHeartbeatAck:
		if !r.ready {
			return false, nil // It would deadlock discordgo's Open.
		}
		return true, r.expectAck()
	case opReconnect:
		return false, errReconnectAsked
	case opInvalidSession:
		if string(received.Data) == "true" {
			return false, errReconnectAsked
		}
		return false, errSessionInvalid
	}
	return false, nil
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
